openapi: 3.1.0
info:
  title: Chancery
  version: '1'
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    The open back office for passport issuing.

    - A route's `security` lists the roles that may call it; one is enough.
    - Requests are strict: an unknown field or a value of the wrong type is refused. Answers may gain fields, and leave out those without a value.
    - Binary values are base64. Times are UTC.
    - Lists come oldest first, a page at a time: pass a page's `next` as `after`.
    - Every answer has an `X-Request-Id`: the request's own, if that has 1 to 64 letters, digits or `._:-`, or else a new one.
    - The routes of a role that the installation does not play answer 404.
servers: [{url: /}]

tags:
  - name: Installation
    description: What the installation is, and what it can sign with.
  - name: Access
    description: People, facilities and machines.
  - name: Governance
    description: The installation's policy, officers, vaults and keys.
  - name: Ceremonies
    description: Acts that no person may do alone. The route of each act requests one.
  - name: CSCA
    description: The Country Signing CA.
  - name: Signer
    description: The facilities' Document Signers.
  - name: Exchange
    description: Signed files between installations.
  - name: Restoration
    description: The stop after the database was put back to an earlier state.
  - name: Documents
    description: One document at a time.
  - name: SignServer
    description: A drop-in for SignServer's SOD servlet.
  - name: Batches
    description: Many documents, stored whole or not at all and signed in the background.
  - name: Sealed batches
    description: Batches and results that travel as OpenPGP, signed and encrypted.
  - name: Encoding
    description: Writing chips.
  - name: Reports
    description: The accounts of what was issued.
  - name: Webhooks
    description: Signed announcements of a batch's end.
  - name: Store
    description: All that the PKD has imported, trusted or not.
  - name: Trust
    description: Which CSCAs are trusted, their CRLs, and passive authentication.
  - name: PKD
    description: Master lists.
  - name: Published
    description: Files for anyone, at URLs that never change.
  - name: Audit
    description: The record of every act.

paths:
  /health/live:
    get:
      tags: [Installation]
      operationId: checkLive
      summary: Check that the process answers
      description: It asks neither the database nor a vault.
      security: []
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}}
        default: {$ref: '#/components/responses/Problem'}

  /health/ready:
    get:
      tags: [Installation]
      operationId: checkReady
      summary: Check that this replica should be sent work
      description: 503 while it starts or stops, or while the database or a vault with a live key does not answer.
        The reason is in the log and the metrics.
      security: []
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}}
        default: {$ref: '#/components/responses/Problem'}

  /metrics:
    get:
      tags: [Installation]
      operationId: scrapeMetrics
      summary: Read this replica's metrics and the cluster's, in Prometheus's text format
      security: [{token: [monitor]}]
      responses:
        '200':
          description: Done.
          content:
            text/plain: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/installation:
    post:
      tags: [Installation]
      operationId: initialize
      summary: Set up a new installation, once
      description: The bearer token is the one-time secret that `chancery serve` printed. Every vault is tried first,
        and nothing is stored unless all of it succeeds. A repeat is answered with 409.
      security: [{bootstrap: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Setup'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Installation'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Installation]
      operationId: getInstallation
      summary: Read the settings
      security:
        - {token: [officer]}
        - {token: [administrator]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [clerk]}
        - {token: [submitter]}
        - {token: [agent]}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Installation'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/algorithms:
    get:
      tags: [Installation]
      operationId: listAlgorithms
      summary: List the algorithms
      security:
        - {token: [officer]}
        - {token: [administrator]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [submitter]}
        - {token: [agent]}
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AlgorithmPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/plan:
    post:
      tags: [Installation]
      operationId: rehearse
      summary: Rehearse a mode and its algorithms
      description: Builds a specimen with throw-away keys, and measures the signing rate with keys that the vaults never
        store. It takes seconds and keeps nothing but an audit record. While one runs, another is answered with 409.
      security: [{token: [officer]}, {token: [administrator]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/PlanQuestion'}}
      responses:
        '200':
          description: Done, also where the document would not fit.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Rehearsal'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/vaults:
    get:
      tags: [Installation]
      operationId: listVaults
      summary: List the vaults
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VaultPage'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      tags: [Governance]
      operationId: requestVault
      summary: Request that a vault be added
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewVault'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/sessions:
    post:
      tags: [Access]
      operationId: signIn
      summary: Sign in
      description: A session lasts eight hours. After five wrong passwords in a row, an account takes one try a
        minute.
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SignIn'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Session'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/sessions/current:
    delete:
      tags: [Access]
      operationId: signOut
      summary: Sign out
      security:
        - {token: [officer]}
        - {token: [administrator]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [clerk]}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/people/me/password:
    put:
      tags: [Access]
      operationId: changePassword
      summary: Change your password, and end your other sessions
      security:
        - {token: [officer]}
        - {token: [administrator]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [clerk]}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/PasswordChange'}}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/people:
    post:
      tags: [Access]
      operationId: createPerson
      summary: Make an account
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewPerson'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CreatedPerson'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Access]
      operationId: listPeople
      summary: List the accounts
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/PersonPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/people/{name}:
    delete:
      tags: [Access]
      operationId: disablePerson
      summary: Disable an account that is not an officer's
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/facilities:
    post:
      tags: [Access]
      operationId: createFacility
      summary: Add a facility
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewFacility'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Facility'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Access]
      operationId: listFacilities
      summary: List the facilities
      security:
        - {token: [officer]}
        - {token: [administrator]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [clerk]}
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/FacilityPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/tokens:
    post:
      tags: [Access]
      operationId: createToken
      summary: Make an API token, or register a client certificate in its place
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewToken'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CreatedToken'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Access]
      operationId: listTokens
      summary: List the API tokens
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TokenPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/tokens/{id}:
    delete:
      tags: [Access]
      operationId: revokeToken
      summary: Revoke an API token
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/people/{name}/invitation-part:
    post:
      tags: [Access]
      operationId: drawInvitationPart
      summary: Draw your part of an officer's invitation
      description: For the officers in the ceremony that granted or reset the account, within seven days. Drawing
        again voids the part before.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/InvitationPart'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/enrolments:
    post:
      tags: [Access]
      operationId: enrol
      summary: Accept an invitation, with a password and a second factor
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Enrolment'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Person'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/recovery-code:
    post:
      tags: [Access]
      operationId: drawRecoveryCode
      summary: Draw your recovery code, in place of your last
      security: [{token: [officer]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SecondFactorCode'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RecoveryCode'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/recovery-parts:
    post:
      tags: [Access]
      operationId: vouch
      summary: Vouch with a recovery code for a locked-out officer's account
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Vouching'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RecoveryPart'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/recoveries:
    post:
      tags: [Access]
      operationId: recover
      summary: Recover an account with the parts of the officers who vouched
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Enrolment'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Person'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/policy:
    get:
      tags: [Governance]
      operationId: getPolicy
      summary: Read the policy
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Policy'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      tags: [Governance]
      operationId: requestPolicy
      summary: Request a change of the policy
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/PolicyChange'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/officers:
    post:
      tags: [Governance]
      operationId: requestOfficer
      summary: Request that an officer be granted, reset or removed
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/OfficerChange'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/keys:
    get:
      tags: [Governance]
      operationId: listKeys
      summary: List every key in the vaults
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/KeyPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/keys/rebindings:
    post:
      tags: [Governance]
      operationId: requestRebinding
      summary: Request that keys be used in a replacement HSM
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Rebinding'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/keys/destructions:
    post:
      tags: [Governance]
      operationId: requestDestruction
      summary: Request the destruction of retired keys
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Destruction'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/warnings:
    get:
      tags: [Governance]
      operationId: listWarnings
      summary: List what will soon need a person, most urgent first
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WarningPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies:
    get:
      tags: [Ceremonies]
      operationId: listCeremonies
      summary: List the ceremonies
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CeremonyPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies/{id}:
    get:
      tags: [Ceremonies]
      operationId: getCeremony
      summary: Read a ceremony
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies/{id}/approval:
    post:
      tags: [Ceremonies]
      operationId: approveCeremony
      summary: Approve another officer's ceremony
      description: The last approval that is needed executes it, unless a vault waits for its PIN. Safe to repeat.
        A used code is answered with 409, and too many wrong ones with 429. If the execution fails, the ceremony
        stays approved and says why.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Approval'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies/{id}/rejection:
    post:
      tags: [Ceremonies]
      operationId: rejectCeremony
      summary: Reject a ceremony, or withdraw your own
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Rejection'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies/{id}/execution:
    post:
      tags: [Ceremonies]
      operationId: executeCeremony
      summary: Execute an approved ceremony
      description: Activates the vaults that need a PIN or a PIN pad, and closes them afterwards. It also tries
        again after a failure.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Execution'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/ceremonies/{id}/record:
    get:
      tags: [Ceremonies]
      operationId: getCeremonyRecord
      summary: Fetch the record to print and sign
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            text/plain: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/keys:
    post:
      tags: [CSCA]
      operationId: requestCscaKey
      summary: Request a line's next key
      description: The line's active key signs the link to it, and the classical key that to the first post-quantum
        one.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewCscaKey'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [CSCA]
      operationId: listCscaKeys
      summary: List the keys
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CscaKeyPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/keys/{id}/backup:
    post:
      tags: [CSCA]
      operationId: confirmBackup
      summary: Record that the key's backup was made
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Note'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CscaKey'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/keys/{id}/notice:
    post:
      tags: [CSCA]
      operationId: recordNotice
      summary: Record that other states were notified, and publish the key
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Note'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CscaKey'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/keys/{id}/activation:
    post:
      tags: [CSCA]
      operationId: requestActivation
      summary: Request that the key take over
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Activation'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/keys/{id}/abandonment:
    post:
      tags: [CSCA]
      operationId: abandonKey
      summary: Retire a key that was never active
      description: Once other states were notified of it, its root must be revoked first.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Note'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CscaKey'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/adoptions:
    post:
      tags: [CSCA]
      operationId: requestAdoption
      summary: Request that another system's CSCA be taken over
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/CscaAdoption'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/requests:
    get:
      tags: [CSCA]
      operationId: listReceivedRequests
      summary: List what signers and the PKD have asked for
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ReceivedRequestPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/requests/{id}:
    delete:
      tags: [CSCA]
      operationId: declineRequest
      summary: Decline a received request for good
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/certificates:
    post:
      tags: [CSCA]
      operationId: requestCertificate
      summary: Request a signer's certificate
      description: Proof of possession is checked and the certificate is linted now, and again at execution.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/CertificateOrder'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [CSCA]
      operationId: listCertificates
      summary: List the issued certificates
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CertificatePage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/certificates/{id}:
    get:
      tags: [CSCA]
      operationId: getCertificate
      summary: Read a certificate
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Certificate'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/certificates/{id}/revocation:
    post:
      tags: [CSCA]
      operationId: requestRevocation
      summary: Request a revocation
      description: A CSCA certificate takes with it all that its key signed, and each successor that it linked.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Revocation'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/issuances:
    post:
      tags: [CSCA]
      operationId: requestIssuance
      summary: Request certificates and CRLs in one ceremony
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Issuance'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/standing-approvals:
    post:
      tags: [CSCA]
      operationId: requestStandingApproval
      summary: Request a standing approval for a rotation
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewStandingApproval'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [CSCA]
      operationId: listStandingApprovals
      summary: List the standing approvals
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/StandingApprovalPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/standing-approvals/{id}:
    delete:
      tags: [CSCA]
      operationId: withdrawStandingApproval
      summary: Withdraw a standing approval
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/csca/crls:
    post:
      tags: [CSCA]
      operationId: issueCrl
      summary: Issue a line's CRL
      description: At most one in 48 hours. The next is due in 90 days, and is issued by itself after 60 unless
        the vault needs a person.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ForLine'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Crl'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [CSCA]
      operationId: listCrls
      summary: List the CRLs
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CrlPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/document-signers:
    post:
      tags: [Signer]
      operationId: createDocumentSigner
      summary: Make a key, and send its request to the CSCA
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewDocumentSigner'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DocumentSigner'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Signer]
      operationId: listDocumentSigners
      summary: List the Document Signers
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DocumentSignerPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/document-signers/{id}:
    get:
      tags: [Signer]
      operationId: getDocumentSigner
      summary: Read a Document Signer
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DocumentSigner'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/trust:
    get:
      tags: [Signer]
      operationId: getTrust
      summary: Read the anchors and CRLs to check documents against
      security:
        - {token: [officer]}
        - {token: [auditor]}
        - {token: [operator]}
        - {token: [submitter]}
        - {token: [agent]}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Trust'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/document-signers/{id}/suspension:
    post:
      tags: [Signer]
      operationId: suspendDocumentSigner
      summary: Stop a Document Signer at once
      security: [{token: [officer]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Reason'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DocumentSigner'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/document-signers/{id}/resumption:
    post:
      tags: [Signer]
      operationId: requestResumption
      summary: Request the end of a suspension
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Reason'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/imports:
    post:
      tags: [Signer]
      operationId: requestImport
      summary: Request that a key sign under another CA's certificate
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SignerImport'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/crl:
    put:
      tags: [Signer]
      operationId: importCrl
      summary: Take another CA's CRL
      security: [{token: [officer]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ForeignCrl'}}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/modes:
    post:
      tags: [Signer]
      operationId: requestMode
      summary: Request a migration mode
      description: One for today is refused with 409 if it would leave a facility without a signer that it needs.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewMode'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Signer]
      operationId: listModes
      summary: List the modes that were set
      description: In the order in which they take effect. Of those that apply to a document, the last one counts.
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ModeRulePage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/rotations:
    post:
      tags: [Signer]
      operationId: requestRotation
      summary: Request a rotation
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewRotation'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Signer]
      operationId: listRotations
      summary: List the rotations
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RotationPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signer/rotations/{id}:
    delete:
      tags: [Signer]
      operationId: stopRotation
      summary: Stop a rotation
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/impacts/{fingerprint}:
    get:
      tags: [Signer]
      operationId: getImpact
      summary: Preview a revocation
      description: By the SHA-256 of a Document Signer's certificate, or of a CSCA's with all under it.
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Fingerprint'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Impact'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/card:
    get:
      tags: [Exchange]
      operationId: getCard
      summary: Fetch this installation's card
      security: [{token: [officer]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Card'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/restoration:
    get:
      tags: [Restoration]
      operationId: getRestoration
      summary: Show whether signing is stopped, and what the database has forgotten
      security: [{token: [officer]}, {token: [auditor]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Situation'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/restoration/end:
    post:
      tags: [Restoration]
      operationId: requestRestorationEnd
      summary: Request that signing go on
      description: Takes in each line's last published CRL, and retires every Document Signer.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/RestorationOrder'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/restoration/declaration:
    post:
      tags: [Restoration]
      operationId: declareRestoration
      summary: Say that the database was restored
      description: Only while the high-water mark is missing. Every session ends.
      security: [{token: [officer]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Situation'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/restoration/new-mark:
    post:
      tags: [Restoration]
      operationId: requestNewMark
      summary: Request a new high-water mark
      description: Only while the mark is missing. The officers vouch that the database was not restored.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewMark'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/peers:
    post:
      tags: [Exchange]
      operationId: requestPairing
      summary: Request a pairing
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewPeer'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Exchange]
      operationId: listPeers
      summary: List the peers
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/PeerPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/peers/{name}:
    delete:
      tags: [Exchange]
      operationId: unpair
      summary: Stop trusting a peer
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/peers/{name}/files:
    post:
      tags: [Exchange]
      operationId: exportFile
      summary: Make the next file for a peer, with up to 500 messages
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/OutgoingFile'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/peers/{name}/files/{number}:
    get:
      tags: [Exchange]
      operationId: exportFileAgain
      summary: Fetch an earlier file again
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {$ref: '#/components/parameters/Number'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/OutgoingFile'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/exchange/files:
    post:
      tags: [Exchange]
      operationId: importFile
      summary: Take a peer's file
      description: An altered, foreign or misdirected file is refused with 422, and one that is repeated or out
        of turn with 409.
      security: [{token: [officer]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/IncomingFile'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Receipt'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/documents:
    post:
      tags: [Documents]
      operationId: signDocument
      summary: Sign a document by its hashes
      description: A document that was signed before gets its stored EF.SOD. The same number with other hashes is
        refused with 409.
      security: [{token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/HashedDocument'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SignedDocument'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/documents/{id}:
    get:
      tags: [Documents]
      operationId: getDocument
      summary: Fetch a signed document of your facility
      security: [{token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SignedDocument'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/zip:
    post:
      tags: [Batches]
      operationId: submitZip
      summary: Send a CSV file with its portraits, as a ZIP
      description: All rows are checked first. A refusal lists up to 1,000 errors by row and column, and its `instance`
        is the path of all of them as CSV.
      security: [{token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/BatchFacility'}
        - {$ref: '#/components/parameters/BadRows'}
        - {$ref: '#/components/parameters/BatchPriority'}
        - {$ref: '#/components/parameters/BatchChip'}
        - {$ref: '#/components/parameters/BatchAccess'}
        - {$ref: '#/components/parameters/FaceEncoding'}
        - {$ref: '#/components/parameters/LdsVersion'}
        - {$ref: '#/components/parameters/DateOrder'}
        - {$ref: '#/components/parameters/BirthsFrom'}
        - {$ref: '#/components/parameters/CsvEncoding'}
      requestBody:
        required: true
        content:
          application/zip: {}
      responses:
        '202':
          description: Stored, and under way.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/holders:
    post:
      tags: [Batches]
      operationId: submitHolders
      summary: Send a batch of holders
      description: One holder on each line, up to 2,000,000 lines of 16 MB. The service makes the data groups.
      security: [{token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/BatchFacility'}
        - {$ref: '#/components/parameters/BadRows'}
        - {$ref: '#/components/parameters/BatchPriority'}
        - {$ref: '#/components/parameters/BatchChip'}
        - {$ref: '#/components/parameters/BatchAccess'}
        - {$ref: '#/components/parameters/FaceEncoding'}
        - {$ref: '#/components/parameters/LdsVersion'}
        - {$ref: '#/components/parameters/DateOrder'}
        - {$ref: '#/components/parameters/BirthsFrom'}
        - {$ref: '#/components/parameters/CsvEncoding'}
      requestBody:
        required: true
        content:
          application/x-ndjson: {schema: {$ref: '#/components/schemas/Holder'}}
      responses:
        '202':
          description: Stored, and under way.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/data-groups:
    post:
      tags: [Batches]
      operationId: submitDataGroups
      summary: Send a batch of ready-made data groups
      description: One document's files on each line. They are kept byte for byte.
      security: [{token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/BatchFacility'}
        - {$ref: '#/components/parameters/BadRows'}
        - {$ref: '#/components/parameters/BatchPriority'}
        - {$ref: '#/components/parameters/BatchChip'}
        - {$ref: '#/components/parameters/BatchAccess'}
        - {$ref: '#/components/parameters/FaceEncoding'}
        - {$ref: '#/components/parameters/LdsVersion'}
        - {$ref: '#/components/parameters/DateOrder'}
        - {$ref: '#/components/parameters/BirthsFrom'}
        - {$ref: '#/components/parameters/CsvEncoding'}
      requestBody:
        required: true
        content:
          application/x-ndjson: {schema: {$ref: '#/components/schemas/ReadyMade'}}
      responses:
        '202':
          description: Stored, and under way.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/hashes:
    post:
      tags: [Batches]
      operationId: submitHashes
      summary: Send a batch of hashes
      description: One document on each line, with the same limits as a batch of holders.
      security: [{token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/BatchFacility'}
        - {$ref: '#/components/parameters/BadRows'}
        - {$ref: '#/components/parameters/BatchPriority'}
        - {$ref: '#/components/parameters/BatchChip'}
        - {$ref: '#/components/parameters/BatchAccess'}
        - {$ref: '#/components/parameters/FaceEncoding'}
        - {$ref: '#/components/parameters/LdsVersion'}
        - {$ref: '#/components/parameters/DateOrder'}
        - {$ref: '#/components/parameters/BirthsFrom'}
        - {$ref: '#/components/parameters/CsvEncoding'}
      requestBody:
        required: true
        content:
          application/x-ndjson: {schema: {$ref: '#/components/schemas/HashedDocument'}}
      responses:
        '202':
          description: Stored, and under way.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batch-checks:
    post:
      tags: [Batches]
      operationId: checkBatch
      summary: Check a batch, and store and sign nothing
      description: The body is what the route of that format takes.
      security: [{token: [clerk]}, {token: [submitter]}]
      parameters:
        - {name: format, in: query, required: true, schema: {type: string, enum: [zip, holders, data-groups, hashes]}}
        - {$ref: '#/components/parameters/BatchFacility'}
        - {$ref: '#/components/parameters/BadRows'}
        - {$ref: '#/components/parameters/BatchPriority'}
        - {$ref: '#/components/parameters/BatchChip'}
        - {$ref: '#/components/parameters/BatchAccess'}
        - {$ref: '#/components/parameters/FaceEncoding'}
        - {$ref: '#/components/parameters/LdsVersion'}
        - {$ref: '#/components/parameters/DateOrder'}
        - {$ref: '#/components/parameters/BirthsFrom'}
        - {$ref: '#/components/parameters/CsvEncoding'}
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/BatchPreview'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batch-checks/{id}/errors:
    get:
      tags: [Batches]
      operationId: getBatchErrors
      summary: Every error of a batch, as CSV
      description: The id is a batch's, a check's, or that in a refusal's `instance`. Errors are kept for 30 days.
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: The columns are row, column and message.
          content:
            text/csv: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/facilities/{name}/chip:
    get:
      tags: [Batches]
      operationId: getFacilityChip
      summary: The chip that a facility's batches are checked against
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/FacilityChip'}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      tags: [Batches]
      operationId: setFacilityChip
      summary: Set that chip, for the batches to come
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewFacilityChip'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/FacilityChip'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches:
    get:
      tags: [Batches]
      operationId: listBatches
      summary: List the batches; a machine sees only its facility's
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/BatchPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}:
    get:
      tags: [Batches]
      operationId: getBatch
      summary: Read a batch's progress
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /signserver/sod:
    post:
      tags: [SignServer]
      operationId: signSod
      summary: Sign one EF.SOD, as SignServer does
      description: The parameters are form-urlencoded. `workerName` or `workerId`; `dataGroup1` to `dataGroup16`;
        `encoding`, `ldsVersion` and `unicodeVersion`; `downloadCert` or `displayCert` for the certificate instead; and
        in the mode hybrid-2 `file`, which is `EF.SOD` or `EF.SOD2`. Refusals are text, with the statuses of SignServer.
      security: [{basic: [submitter]}, {token: [submitter]}]
      responses:
        '200':
          description: The EF.SOD with its tag, or the certificate.
          content:
            application/octet-stream: {}
        default: {$ref: '#/components/responses/SignServerRefusal'}
    get:
      tags: [SignServer]
      operationId: signSodByGet
      summary: The same, with the parameters in the query
      security: [{basic: [submitter]}, {token: [submitter]}]
      responses:
        '200':
          description: The EF.SOD with its tag, or the certificate.
          content:
            application/octet-stream: {}
        default: {$ref: '#/components/responses/SignServerRefusal'}

  /signserver/sodworker/{name}:
    post:
      tags: [SignServer]
      operationId: signSodWithWorker
      summary: Sign one EF.SOD with the worker that the path names
      security: [{basic: [submitter]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '200':
          description: The EF.SOD with its tag, or the certificate.
          content:
            application/octet-stream: {}
        default: {$ref: '#/components/responses/SignServerRefusal'}
    get:
      tags: [SignServer]
      operationId: signSodWithWorkerByGet
      summary: The same, with the parameters in the query
      security: [{basic: [submitter]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '200':
          description: The EF.SOD with its tag, or the certificate.
          content:
            application/octet-stream: {}
        default: {$ref: '#/components/responses/SignServerRefusal'}

  /api/v1/signserver/workers:
    post:
      tags: [SignServer]
      operationId: createWorker
      summary: Add a worker
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewWorker'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Worker'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [SignServer]
      operationId: listWorkers
      summary: List the workers
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WorkerPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/signserver/workers/{id}:
    delete:
      tags: [SignServer]
      operationId: removeWorker
      summary: Remove a worker
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/webhooks:
    post:
      tags: [Webhooks]
      operationId: createWebhook
      summary: Set a target for a facility's announcements
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewWebhook'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CreatedWebhook'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Webhooks]
      operationId: listWebhooks
      summary: List the webhooks
      security: [{token: [administrator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/webhooks/{id}:
    delete:
      tags: [Webhooks]
      operationId: removeWebhook
      summary: Remove a webhook, and give up what it has not received
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/webhooks/{id}/deliveries:
    post:
      tags: [Webhooks]
      operationId: testWebhook
      summary: Send a test announcement
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '202':
          description: Stored, and on its way.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Delivery'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Webhooks]
      operationId: listDeliveries
      summary: List a webhook's announcements
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DeliveryPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/report:
    get:
      tags: [Reports]
      operationId: fetchReport
      summary: Fetch a batch's signed reconciliation report, as it stands now
      description: Every line but the last has an entry. The last has the statement, whose content holds the totals and
        the SHA-256 of the lines before it.
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/x-ndjson: {schema: {$ref: '#/components/schemas/ReportLine'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/reports/key:
    get:
      tags: [Reports]
      operationId: getReportKey
      summary: Read the fingerprint of the key that signs the reports
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}, {token: [courier]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ReportKey'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/register:
    get:
      tags: [Reports]
      operationId: lookUp
      summary: Find a document by its number or its EF.SOD; a machine finds only its facility's
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {name: number, in: query, schema: {type: string}}
        - {name: sodSha256, in: query, description: 'Of an EF.SOD or EF.SOD2 with its tag, in hex.', schema: {type: string}}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RegisteredDocumentPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/sealed:
    post:
      tags: [Sealed batches]
      operationId: submitSealed
      summary: Send a batch as an OpenPGP message
      description: Nothing is read before the signature has been checked. The format, the priority and the options are
        notations under that signature. A message that was taken before gets its first batch.
      security: [{token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/pgp-encrypted: {}
      responses:
        '202':
          description: Stored, and being signed.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/sealed-results:
    get:
      tags: [Sealed batches]
      operationId: fetchSealedResults
      summary: Fetch a sealed batch's results as one message for its sender
      description: The content is the NDJSON of `streamResults`. It is refused until the whole batch is signed.
      security: [{token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/Files'}
      responses:
        '200':
          description: Done.
          content:
            application/pgp-encrypted: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/seal/keys:
    post:
      tags: [Sealed batches]
      operationId: createSealKey
      summary: Make a facility's OpenPGP key
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewSealKey'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SealKey'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Sealed batches]
      operationId: listSealKeys
      summary: List the facilities' keys; a machine sees only its facility's
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}, {token: [operator]}, {token: [submitter]}, {token: [courier]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SealKeyPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/seal/keys/{id}:
    delete:
      tags: [Sealed batches]
      operationId: destroySealKey
      summary: Erase a facility's secret key
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/seal/senders:
    post:
      tags: [Sealed batches]
      operationId: requestSender
      summary: Request that a sender's key be trusted, or its copy renewed
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewSender'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Sealed batches]
      operationId: listSenders
      summary: List the senders
      security: [{token: [officer]}, {token: [administrator]}, {token: [auditor]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SenderPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/seal/senders/{id}:
    delete:
      tags: [Sealed batches]
      operationId: revokeSender
      summary: Stop trusting a sender's key, for good
      security: [{token: [officer]}, {token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/pause:
    post:
      tags: [Batches]
      operationId: pauseBatch
      summary: Stop a batch's signing and encoding
      description: The chunks and chips that are under way are finished.
      security: [{token: [officer]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/resume:
    post:
      tags: [Batches]
      operationId: resumeBatch
      summary: Let a paused batch go on
      security: [{token: [officer]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/cancel:
    post:
      tags: [Batches]
      operationId: cancelBatch
      summary: End a batch for good, and purge its personal data
      security: [{token: [officer]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/priority:
    put:
      tags: [Batches]
      operationId: prioritizeBatch
      summary: Change a batch's place in signing and at the encoders
      security: [{token: [officer]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewPriority'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Batch'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/batches/{id}/results:
    get:
      tags: [Batches]
      operationId: streamResults
      summary: Stream the results in order as they are signed
      description: The stream ends with the batch, when it has to wait or is stopped, or after 20 seconds without
        progress. Ask again with `after` to go on.
      security: [{token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/AfterPosition'}
        - {$ref: '#/components/parameters/Files'}
      responses:
        '200':
          description: Done.
          content:
            application/x-ndjson: {schema: {$ref: '#/components/schemas/BatchResult'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/agents:
    post:
      tags: [Encoding]
      operationId: enrolAgent
      summary: Enrol an agent that starts
      description: An agent is known by its journal. Its earlier leases end, and the chips that it has not reported are
        in doubt.
      security: [{token: [agent]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/AgentEnrolment'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/EnrolledAgent'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Encoding]
      operationId: listAgents
      summary: List the agents, with their encoders and counts
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AgentPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/agents/{id}:
    delete:
      tags: [Encoding]
      operationId: retireAgent
      summary: Record that an agent is gone
      description: This ends the warnings about it. Its record stays.
      security: [{token: [officer]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/agents/{id}/status:
    put:
      tags: [Encoding]
      operationId: tellAgentStatus
      summary: Be heard
      description: An agent that is not heard for two minutes is silent. Each chip in hand gets five more minutes.
      security: [{token: [agent]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/AgentStatus'}}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/leases:
    post:
      tags: [Encoding]
      operationId: claimDocuments
      summary: Lease signed documents for five minutes
      security: [{token: [agent]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Claim'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Leases'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/leases/release:
    put:
      tags: [Encoding]
      operationId: releaseLease
      summary: Give back a lease that was not begun
      security: [{token: [agent]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Release'}}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/chips:
    get:
      tags: [Encoding]
      operationId: listOutstandingChips
      summary: List the spoiled, doubtful and disputed chips
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ChipPage'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      tags: [Encoding]
      operationId: beginChip
      summary: Record a chip before the first write
      description: From then on the document is offered to nobody else. On 409 the lease is lost, and nothing may
        be written.
      security: [{token: [agent]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewChip'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Chip'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/chips/{id}/outcome:
    put:
      tags: [Encoding]
      operationId: reportChip
      summary: Report how the writing ended
      description: An encoded document's personal data is purged.
      security: [{token: [agent]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Outcome'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Chip'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/chips/{id}/rejection:
    post:
      tags: [Encoding]
      operationId: rejectChip
      summary: Record a finished booklet as spoiled
      security: [{token: [officer]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ChipRejection'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Chip'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/chips/{id}/destruction:
    post:
      tags: [Encoding]
      operationId: recordChipDestroyed
      summary: Record a spoiled or doubtful chip as destroyed
      description: Its document can then be remade.
      security: [{token: [officer]}, {token: [operator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Chip'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/remakes:
    post:
      tags: [Encoding]
      operationId: remakeDocument
      summary: Make a document again
      description: Only while no chip may hold it. With a new number, other hashes or a revoked signer, the replacement
        is a new document with a new signature, and the old one is void.
      security: [{token: [officer]}, {token: [operator]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/RemakeRequest'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Remake'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/voidings:
    post:
      tags: [Encoding]
      operationId: voidDocument
      summary: Give up a document that has no chip
      security: [{token: [officer]}, {token: [operator]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Voiding'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Voided'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/batches/{id}/remakes:
    get:
      tags: [Encoding]
      operationId: listRemakes
      summary: List a batch's remakes
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RemakePage'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      tags: [Encoding]
      operationId: signAgain
      summary: Remake unwritten documents whose signer is revoked
      description: Up to 100 a call, each under its number. Repeat it until it answers 0.
      security: [{token: [officer]}, {token: [operator]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SignedAgain'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/batches/{id}:
    get:
      tags: [Encoding]
      operationId: getEncodingProgress
      summary: Count a batch's documents by where they stand
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/EncodingProgress'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/encoding/batches/{id}/chips:
    get:
      tags: [Encoding]
      operationId: listChips
      summary: List a batch's chips
      security: [{token: [officer]}, {token: [auditor]}, {token: [operator]}, {token: [clerk]}, {token: [submitter]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ChipPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/imports:
    post:
      tags: [Store]
      operationId: importStoreFile
      summary: Import a certificate, a CRL, a list, LDIF or a ZIP of those
      description: It is stored whole or not at all, and a repeat changes nothing. Importing is not trusting.
      security: [{token: [officer]}, {token: [operator]}, {token: [importer]}]
      parameters:
        - {name: name, in: query, schema: {type: string}, description: 'The file''s name, for people.'}
        - {name: dryRun, in: query, schema: {type: boolean, default: false}, description: 'Report what would happen, and store nothing.'}
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ImportReport'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Store]
      operationId: listImports
      summary: List the imports, each as it was reported
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ImportReportPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/certificates:
    get:
      tags: [Store]
      operationId: listStoredCertificates
      summary: List the certificates, by fingerprint
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {name: country, in: query, schema: {type: string}, description: 'Two letters, or an MRZ code.'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CertificateSummaryPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/crls:
    get:
      tags: [Store]
      operationId: listStoredCrls
      summary: List the CRLs, with their history
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {name: country, in: query, schema: {type: string}, description: 'Two letters, or an MRZ code.'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CrlSummaryPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/lists:
    get:
      tags: [Store]
      operationId: listStoredLists
      summary: List the master lists and deviation lists, with their history
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ListSummaryPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/objects/{fingerprint}:
    get:
      tags: [Store]
      operationId: getStoredObject
      summary: Get a certificate, a CRL or a list, exactly as it came
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Fingerprint'}
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/store/diff:
    get:
      tags: [Store]
      operationId: diffLists
      summary: Compare two master lists, or one with what is trusted
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {name: from, in: query, schema: {type: string, default: store}, description: 'A master list''s fingerprint, or store for what is trusted.'}
        - {name: to, in: query, schema: {type: string, default: store}, description: 'The same.'}
        - {name: days, in: query, schema: {type: integer, default: 180}, description: 'What counts as about to expire.'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Difference'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      tags: [Store]
      operationId: diffFile
      summary: Compare a file with what is trusted, or with a list, without importing it
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {name: from, in: query, schema: {type: string, default: store}, description: 'A master list''s fingerprint, or store for what is trusted.'}
        - {name: name, in: query, schema: {type: string}, description: 'The file''s name, for people.'}
        - {name: days, in: query, schema: {type: integer, default: 180}, description: 'What counts as about to expire.'}
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Difference'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/anchors:
    get:
      tags: [Trust]
      operationId: listAnchors
      summary: List the CSCA keys by country, with why each is trusted or not
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {name: country, in: query, schema: {type: string}, description: 'Two letters, or an MRZ code.'}
        - {name: status, in: query, schema: {$ref: '#/components/schemas/AnchorStatus'}}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AnchorPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/anchors/{fingerprint}:
    get:
      tags: [Trust]
      operationId: getAnchor
      summary: Get the key in a CSCA or link certificate
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Fingerprint'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Anchor'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/confirmations:
    post:
      tags: [Trust]
      operationId: requestTrust
      summary: Request trust in certificates whose fingerprints were compared
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewConfirmation'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/acceptances:
    post:
      tags: [Trust]
      operationId: requestTrustList
      summary: Request trust in the members of a reviewed master list
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewAcceptance'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/distrusts:
    post:
      tags: [Trust]
      operationId: requestDistrust
      summary: Request the distrust of a key or a list, and of all that rests on it
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewDistrust'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/requirements:
    post:
      tags: [Trust]
      operationId: requestRequirement
      summary: Request that a country's documents be post-quantum from a day on
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewRequirement'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Trust]
      operationId: listRequirements
      summary: List the countries whose documents must be post-quantum
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RequirementPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/freshness:
    get:
      tags: [Trust]
      operationId: listFreshness
      summary: Show how fresh each trusted CSCA's CRL is
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}, {token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/FreshnessPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/crl-sources:
    post:
      tags: [Trust]
      operationId: approveCrlSource
      summary: Approve a URL from which a foreign CRL is fetched
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewCrlSource'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CrlSource'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Trust]
      operationId: listCrlSources
      summary: List the approved URLs
      security: [{token: [officer]}, {token: [operator]}, {token: [auditor]}, {token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CrlSourcePage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/crl-sources/{id}:
    delete:
      tags: [Trust]
      operationId: removeCrlSource
      summary: Stop fetching a URL
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/trust/crl-sources/{id}/fetch:
    post:
      tags: [Trust]
      operationId: fetchCrlSource
      summary: Fetch an approved URL now
      description: A failure is in the answer's `problem`.
      security: [{token: [officer]}, {token: [operator]}, {token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CrlSource'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/verifications:
    post:
      tags: [Trust]
      operationId: verifyDocument
      summary: Run passive authentication against the store
      description: A damaged or forged document gets an answer with its reasons. Nothing of it is kept.
      security: [{token: [inspector]}, {token: [officer]}, {token: [operator]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/PresentedDocument'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Verification'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/list-signers:
    post:
      tags: [PKD]
      operationId: createListSigner
      summary: Make a list signer's key, and send its request to the CSCA
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewListSigner'}}
      responses:
        '201':
          description: Made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ListSigner'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [PKD]
      operationId: listListSigners
      summary: List the list signers
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ListSignerPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/list-rotations:
    post:
      tags: [PKD]
      operationId: requestListRotation
      summary: Request a rotation of list signers
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewListRotation'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [PKD]
      operationId: listListRotations
      summary: List the rotations of list signers
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ListRotationPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/list-rotations/{id}:
    delete:
      tags: [PKD]
      operationId: stopListRotation
      summary: Stop a rotation of list signers
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/master-lists:
    post:
      tags: [PKD]
      operationId: requestMasterList
      summary: Request an edition of the state's master list
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewMasterList'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/deviation-lists:
    post:
      tags: [PKD]
      operationId: requestDeviationList
      summary: Request the state's next deviation list
      description: >-
        It holds those of the last list that are not withdrawn, and the added ones.
      security: [{token: [officer]}]
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewDeviationList'}}
      responses:
        '202':
          description: The ceremony, which waits for approval.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Ceremony'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/deviations:
    get:
      tags: [PKD]
      operationId: listDeviations
      summary: List the deviations in force
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DeclaredDeviationPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/lists:
    get:
      tags: [PKD]
      operationId: listSignedLists
      summary: List the master lists and deviation lists that were signed
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SignedListPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/lists/{id}/file:
    get:
      tags: [PKD]
      operationId: fetchSignedList
      summary: Fetch one of those lists
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Id'}
      responses:
        '200':
          description: Done.
          content:
            application/pkcs7-mime: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/ldif:
    get:
      tags: [PKD]
      operationId: exportLdif
      summary: Export LDIF in the ICAO PKD's layout
      description: >-
        By default the conformant edition of the state's own objects.
      security: [{token: [officer]}, {token: [auditor]}, {token: [administrator]}]
      parameters:
        - {name: edition, in: query, schema: {$ref: '#/components/schemas/Edition'}}
        - {name: reach, in: query, schema: {$ref: '#/components/schemas/Reach'}}
      responses:
        '200':
          description: Done.
          content:
            text/x-ldif: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/upload-package:
    get:
      tags: [PKD]
      operationId: exportUploadPackage
      summary: Export what the state hands to the ICAO PKD
      security: [{token: [officer]}, {token: [auditor]}]
      responses:
        '200':
          description: Done.
          content:
            application/zip: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/analysis:
    get:
      tags: [PKD]
      operationId: analyse
      summary: Analyse the store, or a master list in it
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {name: list, in: query, description: A master list's SHA-256 fingerprint. Without it the store is analysed., schema: {type: string}}
        - {name: scope, in: query, schema: {type: string, enum: [own, trusted, all], default: all}}
        - {name: year, in: query, schema: {type: integer, default: 2035}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Analysis'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/analysis/{format}:
    get:
      tags: [PKD]
      operationId: renderAnalysis
      summary: The same as a table, as CSV or as a chart
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {name: format, in: path, required: true, schema: {type: string, enum: [table, csv, svg]}}
        - {name: list, in: query, description: A master list's SHA-256 fingerprint. Without it the store is analysed., schema: {type: string}}
        - {name: scope, in: query, schema: {type: string, enum: [own, trusted, all], default: all}}
        - {name: year, in: query, schema: {type: integer, default: 2035}}
      responses:
        '200':
          description: Done.
          content:
            text/plain: {}
            text/csv: {}
            image/svg+xml: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/directories:
    put:
      tags: [PKD]
      operationId: putDirectory
      summary: Add an LDAP directory to publish to, or replace its settings
      security: [{token: [administrator]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/DirectorySettings'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DirectoryStatus'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [PKD]
      operationId: listDirectories
      summary: List the directories, and how far each has come
      security: [{token: [officer]}, {token: [auditor]}, {token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DirectoryStatusPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/directories/{name}:
    delete:
      tags: [PKD]
      operationId: removeDirectory
      summary: Stop publishing to a directory
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '204':
          description: Done.
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/pkd/directories/{name}/resend:
    post:
      tags: [PKD]
      operationId: resendDirectory
      summary: Try again at once, and send every entry anew
      security: [{token: [administrator]}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DirectoryStatus'}}
        default: {$ref: '#/components/responses/Problem'}

  /published/index.json:
    get:
      tags: [Published]
      operationId: fetchIndex
      summary: List the published files
      security: []
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/PublishedIndex'}}
        default: {$ref: '#/components/responses/Problem'}

  /published/crls/{line}.crl:
    get:
      tags: [Published]
      operationId: fetchCrl
      summary: Fetch a line's latest CRL
      security: []
      parameters:
        - {$ref: '#/components/parameters/Line'}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkix-crl: {}
        default: {$ref: '#/components/responses/Problem'}

  /published/master-lists/{edition}.ml:
    get:
      tags: [Published]
      operationId: fetchMasterList
      summary: Fetch an edition's latest master list
      security: []
      parameters:
        - {name: edition, in: path, required: true, schema: {$ref: '#/components/schemas/Edition'}}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkcs7-mime: {}
        default: {$ref: '#/components/responses/Problem'}

  /published/deviation-lists/{edition}.dl:
    get:
      tags: [Published]
      operationId: fetchDeviationList
      summary: Fetch an edition's latest deviation list
      security: []
      parameters:
        - {name: edition, in: path, required: true, schema: {$ref: '#/components/schemas/Edition'}}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkcs7-mime: {}
        default: {$ref: '#/components/responses/Problem'}

  /published/csca/{line}.cer:
    get:
      tags: [Published]
      operationId: fetchRoot
      summary: Fetch a line's newest self-signed CSCA certificate
      security: []
      parameters:
        - {$ref: '#/components/parameters/Line'}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkix-cert: {}
        default: {$ref: '#/components/responses/Problem'}

  /published/links/{line}.cer:
    get:
      tags: [Published]
      operationId: fetchLink
      summary: Fetch the newest link to one of a line's keys
      security: []
      parameters:
        - {$ref: '#/components/parameters/Line'}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkix-cert: {}
        default: {$ref: '#/components/responses/Problem'}

  /published/certificates/{fingerprint}.cer:
    get:
      tags: [Published]
      operationId: fetchCertificate
      summary: Fetch a CSCA or link certificate by its SHA-256 fingerprint
      security: []
      parameters:
        - {$ref: '#/components/parameters/Fingerprint'}
      responses:
        '200':
          description: The file, with its SHA-256 as the ETag. A matching If-None-Match is answered with 304.
          content:
            application/pkix-cert: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/openapi.yaml:
    get:
      tags: [Published]
      operationId: fetchContract
      summary: Fetch this contract
      security: []
      responses:
        '200':
          description: Done.
          content:
            application/yaml: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/docs:
    get:
      tags: [Published]
      operationId: fetchDocs
      summary: Browse this contract
      security: []
      responses:
        '200':
          description: Done.
          content:
            text/html: {}
        default: {$ref: '#/components/responses/Problem'}

  /api/docs/{file}:
    get:
      tags: [Published]
      operationId: fetchDocsFile
      summary: Fetch a script or stylesheet of that page
      security: []
      parameters:
        - {$ref: '#/components/parameters/File'}
      responses:
        '200':
          description: Done.
          content:
            '*/*': {}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/audit/records:
    get:
      tags: [Audit]
      operationId: listAuditRecords
      summary: List the records
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AuditRecordPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/audit/checkpoints:
    post:
      tags: [Audit]
      operationId: currentCheckpoint
      summary: Fetch a signed checkpoint of every record so far
      security: [{token: [officer]}, {token: [auditor]}]
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Checkpoint'}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      tags: [Audit]
      operationId: listCheckpoints
      summary: List the checkpoints
      security: [{token: [officer]}, {token: [auditor]}]
      parameters:
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/After'}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/CheckpointPage'}}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/audit/verification:
    post:
      tags: [Audit]
      operationId: verifyAudit
      summary: Recompute the chain, and hold it against checkpoints
      security: [{token: [officer]}, {token: [auditor]}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ExportedCheckpoints'}}
      responses:
        '200':
          description: Done.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AuditVerification'}}
        default: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A person's session token, or a machine's API token. A machine whose TLS client certificate is
        registered leaves the header out.
    basic:
      type: http
      scheme: basic
      description: Any user name, with an API token as the password.
    bootstrap:
      type: http
      scheme: bearer
      description: The one-time secret of a new installation.
  parameters:
    Id:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
    Name: {name: name, in: path, required: true, schema: {type: string}}
    File: {name: file, in: path, required: true, schema: {type: string}}
    Fingerprint: {name: fingerprint, in: path, required: true, schema: {type: string}}
    Line:
      name: line
      in: path
      required: true
      schema: {$ref: '#/components/schemas/Line'}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: 'Makes the request safe to repeat: a repeat returns what the first one made. A key is bound for
        good to its first request, and belongs to the person or to the facility that sent it.'
      schema: {type: string, pattern: '^[ -~]{1,200}$'}
    Limit:
      name: limit
      in: query
      schema: {type: integer, minimum: 1, maximum: 500, default: 50}
    After:
      name: after
      in: query
      description: The `next` of the page before.
      schema: {type: string}
    BatchFacility:
      name: facility
      in: query
      description: Where the batch goes. A clerk must name it; a machine sends to its own.
      schema: {type: string}
    BadRows:
      name: bad-rows
      in: query
      description: All or nothing, or take the good rows.
      schema: {type: string, enum: [refuse, skip], default: refuse}
    BatchPriority:
      name: priority
      in: query
      description: Normal by default.
      schema: {$ref: '#/components/schemas/Priority'}
    BatchChip:
      name: chip
      in: query
      description: In place of the facility's. A profile's name and any figures, such as `generic,capacity=80000`.
      schema: {type: string}
    BatchAccess:
      name: access
      in: query
      description: What opens the chips. PACE by default, where the chip has it.
      schema: {$ref: '#/components/schemas/ChipProtocols'}
    FaceEncoding:
      name: face-encoding
      in: query
      description: For portraits. 19794-5 by default until the end of 2029.
      schema: {type: string, enum: [19794-5, 39794-5]}
    LdsVersion:
      name: lds
      in: query
      description: Not for hashes, whose lines state it.
      schema: {type: string, enum: ['1.7', '1.8'], default: '1.8'}
    DateOrder:
      name: date-order
      in: query
      description: For CSV, where the file does not show it.
      schema: {type: string, enum: [dmy, mdy, ymd]}
    BirthsFrom:
      name: births-from
      in: query
      description: For CSV. The first of the hundred years in which a two-digit year of birth lies.
      schema: {type: integer, minimum: 1900, maximum: 2099}
    CsvEncoding:
      name: encoding
      in: query
      description: For CSV, where it cannot be told, such as windows-1250.
      schema: {type: string}
    AfterPosition:
      name: after
      in: query
      description: The position of the last result that arrived.
      schema: {type: integer, minimum: 0, default: 0}
    Files:
      name: files
      in: query
      description: Also send the holders' data groups. This is audited.
      schema: {type: boolean, default: false}
    Number: {name: number, in: path, required: true, schema: {type: integer}}
  responses:
    Problem:
      description: 400 unreadable, 401 no valid token, 403 not allowed, 404 unknown, 408 sent too slowly, 409 not in this
        state, 413 too large, 415 wrong content type, 422 invalid, 429 too much from this caller, 503 too much in all, or a
        vault or the database is away. With the type `urn:chancery:problem:busy` nothing was done, and the same request may
        be sent again.
      headers:
        Retry-After:
          description: With every 429 and 503, the seconds to wait.
          schema: {type: integer, minimum: 1}
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
    SignServerRefusal:
      description: Text, with the statuses of SignServer. What is refused before its route is known is a problem.
      headers:
        Retry-After:
          description: With every 429 and 503, the seconds to wait.
          schema: {type: integer, minimum: 1}
      content:
        text/plain: {}
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
  schemas:
    Name: {type: string, pattern: '^[a-z0-9][a-z0-9._-]{0,62}$'}
    Line:
      type: string
      description: One of a CSCA's two lines. Each has its own keys, CRL and list signers.
      enum: [classical, post-quantum]
    Role:
      type: string
      description: The first four are for people, the last two for machines.
      enum: [officer, administrator, auditor, operator, clerk, submitter, courier, agent, importer, inspector, monitor]
    ServiceRole:
      type: string
      description: A part that an installation plays.
      enum: [csca, signer, pkd]
    Purpose:
      type: string
      description: A test installation starts every common name and key label with TEST.
      enum: [test, production]
    Standing:
      type: string
      description: '`icao` conforms to Doc 9303; `standard` is NIST''s and the IETF''s, ahead of ICAO; `experimental`
        has no final standard.'
      enum: [icao, standard, experimental]
    Profile:
      type: string
      description: What a certificate is for.
      enum: [root, link, document-signer, master-list-signer, deviation-list-signer]
    ChipState:
      type: string
      description: A chip is in doubt when its agent says so, or has not been heard of it for five minutes. In every state
        but `destroyed` it counts as live.
      enum: [writing, in-doubt, encoded, unverified, spoiled, destroyed]
    Problem:
      type: object
      description: RFC 9457. `errors` names each field at fault, and in a batch its row.
      required: [type, title, status, detail, errors]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        requestId:
          type: string
          description: As in the header `X-Request-Id`, and in the service's log.
        instance:
          type: string
          description: For a refused batch, the path of all its errors as CSV.
        errors: {type: array, items: {$ref: '#/components/schemas/Fault'}}
    Fault:
      type: object
      required: [message]
      properties:
        row:
          type: integer
          description: The line of an NDJSON body, from 1.
        field: {type: string}
        message: {type: string}
    Health:
      type: object
      required: [status]
      properties: {status: {type: string}}
    Setup:
      type: object
      required: [state, organization, purpose, contact, vaults, officers]
      properties:
        state:
          type: string
          description: The MRZ code of the issuing state, such as NLD.
        organization:
          type: string
          description: The issuer's name in certificates, up to 64 characters.
        purpose: {$ref: '#/components/schemas/Purpose'}
        roles:
          type: array
          items: {$ref: '#/components/schemas/ServiceRole'}
          description: All three by default.
        contact:
          type: string
          description: The e-mail address or URL in every certificate.
        crlUrls:
          $ref: '#/components/schemas/CrlUrls'
          description: Required with the csca role.
        vaults:
          type: array
          items: {$ref: '#/components/schemas/Name'}
          description: Each names a NAME.vault file on the service's machine. The first holds the installation's
            own keys, and must open by itself.
        policy: {$ref: '#/components/schemas/PolicyChange'}
        officers:
          type: array
          items: {$ref: '#/components/schemas/NewOfficer'}
          description: Two more than the approvals needed, or one more on a test installation. They are administrators
            too.
        csca:
          $ref: '#/components/schemas/NewCscaKey'
          description: Also make the first CSCA key.
        pins:
          type: object
          additionalProperties: {type: string}
          description: By vault, where the CSCA's opens only with an entered PIN.
    NewOfficer:
      type: object
      required: [name, password, secondFactor]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        password: {type: string, minLength: 12, maxLength: 1024}
        secondFactor:
          type: string
          description: The TOTP secret in the officer's authenticator, as 32 to 96 base32 characters. HMAC-SHA-1,
            six digits, 30 seconds.
    CrlUrls:
      type: object
      description: Where each line's CRL will be found for as long as its documents live. Up to four http, https
        or ldap URLs each.
      required: [classical, postQuantum]
      properties:
        classical: {type: array, items: {type: string}}
        postQuantum: {type: array, items: {type: string}}
    Installation:
      type: object
      required: [state, country, organization, purpose, roles, contact, crlUrls, createdAt]
      properties:
        state: {type: string}
        country:
          type: string
          description: The two-letter code in certificates.
        organization: {type: string}
        purpose: {$ref: '#/components/schemas/Purpose'}
        roles: {type: array, items: {$ref: '#/components/schemas/ServiceRole'}}
        contact: {type: string}
        crlUrls: {$ref: '#/components/schemas/CrlUrls'}
        createdAt: {type: string, format: date-time}
    Algorithm:
      type: object
      required: [name, standing, postQuantum, digest]
      properties:
        name: {type: string}
        standing: {$ref: '#/components/schemas/Standing'}
        postQuantum: {type: boolean}
        digest: {type: string}
    ClassicalVault:
      type: string
      description: The vault of a composite's RSA or ECDSA half. `vault` is then that of its ML-DSA half. In a request it
        is only for a composite, and without it both halves go into `vault`.
    PlanQuestion:
      type: object
      description: With no mode and no algorithm, the sensible choices are compared.
      properties:
        mode: {$ref: '#/components/schemas/Mode'}
        csca: {type: array, maxItems: 2, items: {type: string}, description: A hybrid takes one algorithm for each line.}
        ds: {type: array, maxItems: 2, items: {type: string}, description: A hybrid takes one algorithm for each line.}
        chip:
          type: string
          default: generic
          description: A profile, or figures such as `acme,capacity=80000,largest-file=32767,access=pace`.
        portraitBytes: {type: integer, minimum: 1000, maximum: 4000000, default: 20000}
        blockSize: {type: integer, minimum: 16, maximum: 8000, default: 223, description: What a reader asks for at a time.}
        vaults:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Name'}
          description: Where to measure. The default is all that open by themselves, and an empty list measures nothing.
        threads: {type: integer, minimum: 1, maximum: 64, default: 4}
        millis: {type: integer, minimum: 1, maximum: 5000, default: 300, description: How long each algorithm is measured.}
    Rehearsal:
      type: object
      required: [chip, capacityBytes, portraitBytes, blockSize, forecasts]
      properties:
        chip: {type: string}
        capacityBytes: {type: integer}
        portraitBytes: {type: integer}
        blockSize: {type: integer}
        forecasts: {type: array, items: {$ref: '#/components/schemas/Forecast'}}
    Forecast:
      type: object
      required: [mode, standing, postQuantum, todaysReader, chains, files, fit, reading]
      properties:
        mode: {$ref: '#/components/schemas/Mode'}
        standing: {$ref: '#/components/schemas/Standing'}
        postQuantum: {type: boolean, description: Whether a chain is post-quantum from the CSCA to EF.SOD.}
        todaysReader: {type: string, enum: [accepts, may-refuse, needs-upgrade]}
        chains:
          type: array
          description: One, or in a hybrid the classical one and then the post-quantum one.
          items:
            type: object
            required: [csca, ds]
            properties:
              csca: {$ref: '#/components/schemas/ForecastKey'}
              ds: {$ref: '#/components/schemas/ForecastKey'}
              rate: {$ref: '#/components/schemas/SigningRate'}
        files:
          type: array
          items:
            type: object
            required: [name, bytes]
            properties: {name: {type: string}, bytes: {type: integer}}
        fit: {$ref: '#/components/schemas/ForecastFit'}
        reading: {$ref: '#/components/schemas/ReadCost'}
        documentsPerSecond:
          type: number
          description: What the bare signatures allow when made one after the other. Absent unless each was measured.
    ForecastKey:
      type: object
      required: [algorithm, standing, publicKeyBytes, signatureBytes, certificateBytes]
      properties:
        algorithm: {type: string}
        standing: {$ref: '#/components/schemas/Standing'}
        publicKeyBytes: {type: integer}
        signatureBytes: {type: integer, description: The most that one takes.}
        certificateBytes: {type: integer}
    SigningRate:
      type: object
      description: The DS's bare signatures. Absent where no vault has its algorithm.
      required: [perSecond, signatures, threads, vaults, kind]
      properties:
        perSecond: {type: number}
        signatures: {type: integer, format: int64, description: How many were counted.}
        threads: {type: integer}
        vaults: {type: array, items: {type: string}, description: 'One, or one for each half of a composite.'}
        kind: {type: string, enum: [pkcs11, software]}
    ForecastFit:
      type: object
      description: Judged with the longest signatures that can occur.
      required: [fits, totalBytes, spareBytes, largestPortrait]
      properties:
        fits: {type: boolean}
        totalBytes: {type: integer}
        spareBytes: {type: integer, description: Negative where the capacity is exceeded.}
        largestPortrait: {type: integer, description: The most bytes of image that the other files leave room for.}
        excess: {type: string, description: Why it does not fit.}
    ReadCost:
      type: object
      description: Opening the chip and reading all its files. APDUs and bytes are counted, and times are estimated.
      required: [protocol, apdus, bytesSent, bytesReceived, times]
      properties:
        protocol: {type: string, enum: [pace, bac, both], description: Never `both`.}
        apdus: {type: integer}
        bytesSent: {type: integer}
        bytesReceived: {type: integer}
        times:
          type: array
          items:
            type: object
            required: [kilobitsPerSecond, airMillis, totalMillis]
            properties:
              kilobitsPerSecond: {type: integer}
              airMillis: {type: integer, format: int64, description: For the bits alone.}
              totalMillis: {type: integer, format: int64, description: With an allowance for the chip's work.}
    Vault:
      type: object
      required: [name, kind, algorithms]
      properties:
        name: {type: string}
        kind: {type: string, enum: [pkcs11, software]}
        algorithms:
          type: array
          items: {type: string}
          description: What it can sign with, by its own account.
    SignIn:
      type: object
      required: [name, password]
      properties: {name: {type: string}, password: {type: string}}
    Session:
      type: object
      required: [token, name, roles, expiresAt]
      properties:
        token:
          type: string
          description: Send it as a bearer token.
        name: {type: string}
        roles: {type: array, items: {$ref: '#/components/schemas/Role'}}
        expiresAt: {type: string, format: date-time}
    PasswordChange:
      type: object
      required: [current, replacement]
      properties:
        current: {type: string}
        replacement: {type: string, minLength: 12, maxLength: 1024}
    NewPerson:
      type: object
      required: [name, roles]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        roles:
          type: array
          items: {$ref: '#/components/schemas/Role'}
          description: Any of administrator, auditor, operator and clerk.
    Person:
      type: object
      required: [id, name, roles, createdAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        roles: {type: array, items: {$ref: '#/components/schemas/Role'}}
        createdAt: {type: string, format: date-time}
        enrolledAt:
          type: string
          format: date-time
          description: Absent while an invitation is open.
        disabledAt: {type: string, format: date-time}
    CreatedPerson:
      type: object
      required: [person]
      properties:
        person: {$ref: '#/components/schemas/Person'}
        password:
          type: string
          description: In the first answer only, never in a repeat.
    NewFacility:
      type: object
      required: [name]
      properties: {name: {$ref: '#/components/schemas/Name'}}
    Facility:
      type: object
      required: [id, name, createdAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        createdAt: {type: string, format: date-time}
    NewToken:
      type: object
      required: [name, facility, roles]
      properties:
        name:
          $ref: '#/components/schemas/Name'
          description: What the audit trail calls the machine.
        facility: {$ref: '#/components/schemas/Name'}
        roles:
          type: array
          items: {$ref: '#/components/schemas/Role'}
          description: Any of submitter, courier, agent, importer, inspector and monitor.
        validDays:
          type: integer
          minimum: 1
          maximum: 3660
          description: 365 by default. A certificate counts at most, and by default, until it ends.
        certificate:
          type: string
          contentEncoding: base64
          description: A TLS client certificate of at most 8192 bytes, in DER or PEM. No secret is then made.
    Token:
      type: object
      required: [id, name, facility, roles, createdAt, expiresAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        facility: {type: string}
        roles: {type: array, items: {$ref: '#/components/schemas/Role'}}
        createdAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
        revokedAt: {type: string, format: date-time}
        certificate:
          type: object
          description: Present if the machine shows a client certificate, and has no secret.
          required: [subject, fingerprint]
          properties:
            subject: {type: string}
            fingerprint: {type: string, description: SHA-256 in hex.}
    CreatedToken:
      type: object
      required: [token]
      properties:
        token: {$ref: '#/components/schemas/Token'}
        secret:
          type: string
          description: In the first answer only, never in a repeat.
    Ceremony:
      type: object
      description: A stored request, approved by other officers, then executed once.
      required: [id, kind, state, summary, content, digest, requestedBy, requestedAt, expiresAt, approvalsNeeded,
        approvedBy, produced]
      properties:
        id: {type: string, format: uuid}
        kind: {type: string}
        state: {type: string, enum: [pending, approved, executed, rejected, expired]}
        summary:
          type: string
          description: In plain words, what it does.
        content:
          type: string
          description: Every choice, as the exact JSON text that is executed.
        digest:
          type: string
          description: SHA-256 in hex of the id, kind, summary and content, joined by line feeds.
        requestedBy: {type: string}
        requestedAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
        approvalsNeeded: {type: integer}
        approvedBy:
          type: array
          items: {type: string}
          description: Those whose approvals count. One counts for 24 hours.
        closedAt: {type: string, format: date-time}
        result:
          type: string
          format: uuid
          description: Once executed, the id of what it made, or of the first such thing.
        produced:
          type: array
          items: {type: string}
          description: Its results in plain words, with their fingerprints.
        note:
          type: string
          description: Why it was rejected, what it waits for, or why its last execution failed.
    Approval:
      type: object
      required: [digest, code]
      properties:
        digest:
          type: string
          description: The ceremony's digest, so that the approval holds for that content only.
        code:
          type: string
          description: What the officer's authenticator shows. Each works once.
    Execution:
      type: object
      properties:
        pins:
          type: object
          additionalProperties: {type: string}
          description: By vault, for those that open only with an entered PIN. They are not stored.
    Rejection:
      type: object
      required: [reason]
      properties: {reason: {type: string, minLength: 1, maxLength: 500}}
    NewCscaKey:
      type: object
      required: [algorithm, vault]
      properties:
        algorithm:
          type: string
          description: It decides the line.
        vault: {$ref: '#/components/schemas/Name'}
        classicalVault: {$ref: '#/components/schemas/ClassicalVault'}
        commonName:
          type: string
          description: By default the predecessor's whole name, or CSCA and the state's code. The two lines' names
            must differ.
        keyUsageYears:
          type: integer
          minimum: 1
          maximum: 10
          description: 5 by default.
        documentYears:
          type: integer
          minimum: 1
          maximum: 20
          description: The longest that a document is valid; 10 by default.
        activate:
          type: boolean
          description: Skips the stages of a rollover. Only a test installation allows it.
        withoutLink:
          type: boolean
          description: For when the key that would sign the link is lost.
    CscaKey:
      type: object
      required: [id, line, generation, state, algorithm, standing, waivers, root]
      properties:
        id: {type: string, format: uuid}
        line: {$ref: '#/components/schemas/Line'}
        generation: {type: integer}
        state:
          type: string
          enum: [generated, backed-up, notified, active, retired, destroyed]
        algorithm: {type: string}
        standing: {$ref: '#/components/schemas/Standing'}
        key:
          type: string
          format: uuid
          description: Absent for an earlier generation that was adopted without its key.
        vault: {type: string}
        classicalVault: {$ref: '#/components/schemas/ClassicalVault'}
        waivers: {type: array, items: {type: string}}
        backedUpAt: {type: string, format: date-time}
        notifiedAt: {type: string, format: date-time}
        activatedAt: {type: string, format: date-time}
        root: {$ref: '#/components/schemas/Certificate'}
        link: {$ref: '#/components/schemas/Certificate'}
    Certificate:
      type: object
      required: [id, profile, line, serial, subject, notBefore, notAfter, fingerprint, encoded]
      properties:
        id: {type: string, format: uuid}
        profile: {$ref: '#/components/schemas/Profile'}
        line:
          $ref: '#/components/schemas/Line'
          description: The line of the key that signed it.
        serial:
          type: string
          description: In hex.
        subject: {type: string}
        notBefore: {type: string, format: date-time}
        notAfter: {type: string, format: date-time}
        fingerprint:
          type: string
          description: SHA-256 in hex.
        revokedAt: {type: string, format: date-time}
        encoded:
          type: string
          contentEncoding: base64
          description: DER.
    ReceivedRequest:
      type: object
      required: [id, profile, subject, receivedAt]
      properties:
        id:
          type: string
          format: uuid
          description: That of the Document Signer or list signer.
        profile: {$ref: '#/components/schemas/Profile'}
        subject: {type: string}
        rotation: {type: string, format: uuid}
        from:
          type: string
          format: date-time
          description: When its key should begin to sign, if not at once.
        receivedAt: {type: string, format: date-time}
        certificate: {type: string, format: uuid}
    CertificateOrder:
      type: object
      description: Give `request` or `csr`. The other fields overrule what a received request asks for.
      properties:
        request:
          type: string
          format: uuid
          description: A received request.
        csr:
          type: string
          contentEncoding: base64
          description: A PKCS#10 request, DER or PEM. Only its subject and key are used.
        profile:
          $ref: '#/components/schemas/Profile'
          description: document-signer by default, master-list-signer or deviation-list-signer.
        line:
          $ref: '#/components/schemas/Line'
          description: By default that of the key's algorithm.
        documentTypes:
          type: array
          items: {type: string}
          description: MRZ codes; one letter covers all that start with it. P by default.
        keyUsageDays:
          type: integer
          minimum: 1
          maximum: 1830
          description: 90 by default, and 365 for a list signer.
        documentYears:
          type: integer
          minimum: 1
          maximum: 20
          description: 10 by default.
    ForLine:
      type: object
      required: [line]
      properties: {line: {$ref: '#/components/schemas/Line'}}
    Crl:
      type: object
      required: [id, line, number, issuer, entries, thisUpdate, nextUpdate, encoded]
      properties:
        id: {type: string, format: uuid}
        line: {$ref: '#/components/schemas/Line'}
        number: {type: integer, format: int64}
        issuer:
          type: string
          format: uuid
          description: The CSCA key that signed it.
        entries: {type: integer}
        thisUpdate: {type: string, format: date-time}
        nextUpdate: {type: string, format: date-time}
        encoded:
          type: string
          contentEncoding: base64
          description: DER.
    NewDocumentSigner:
      type: object
      required: [facility, algorithm, vault]
      properties:
        facility: {$ref: '#/components/schemas/Name'}
        algorithm: {type: string}
        vault: {$ref: '#/components/schemas/Name'}
        classicalVault: {$ref: '#/components/schemas/ClassicalVault'}
        line:
          $ref: '#/components/schemas/Line'
          description: By default that of the algorithm.
        documentTypes:
          type: array
          items: {type: string}
          description: MRZ codes; one letter covers all that start with it. P by default.
        limit:
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000
          description: How many documents it may sign; 100,000 by default.
        keyUsageDays:
          type: integer
          minimum: 1
          maximum: 1830
          description: 90 by default.
        documentYears:
          type: integer
          minimum: 1
          maximum: 20
          description: 10 by default.
    DocumentSigner:
      type: object
      required: [id, facility, line, algorithm, standing, vault, key, state, documentTypes, limit, used]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        line: {$ref: '#/components/schemas/Line'}
        algorithm: {type: string}
        standing: {$ref: '#/components/schemas/Standing'}
        vault: {type: string}
        classicalVault: {$ref: '#/components/schemas/ClassicalVault'}
        key: {type: string, format: uuid}
        state:
          type: string
          enum: [requested, waiting, active, suspended, revoked, spent]
        documentTypes: {type: array, items: {type: string}}
        limit: {type: integer, format: int64}
        used:
          type: integer
          format: int64
          description: What was reserved, which is never less than what was signed.
        rotation: {type: string, format: uuid}
        signsFrom: {type: string, format: date-time}
        signsUntil: {type: string, format: date-time}
        csr:
          type: string
          contentEncoding: base64
          description: DER. An adopted signer has none.
        certificate:
          type: string
          contentEncoding: base64
          description: DER.
        fingerprint:
          type: string
          description: The SHA-256 of the certificate, in hex.
    Trust:
      type: object
      required: [anchors, crls]
      properties:
        anchors:
          type: array
          items: {type: string, contentEncoding: base64}
          description: The self-signed CSCA certificates, in DER.
        crls:
          type: array
          items: {type: string, contentEncoding: base64}
          description: Each line's latest, in DER.
    Force: {type: string, enum: [current, superseded, not-counted]}
    AnchorStatus: {type: string, enum: [trusted, untrusted, distrusted, revoked, lapsed]}
    ImportReport:
      type: object
      required: [id, name, sha256, actor, importedAt, outcome, counts, added, lists, crls, gained, lost, notes]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        sha256: {type: string}
        actor: {type: string}
        importedAt: {type: string, format: date-time}
        outcome: {type: string, enum: [imported, repeated, tried]}
        counts: {$ref: '#/components/schemas/ImportCounts'}
        added:
          type: integer
          description: How many certificates, CRLs and lists were new to the store.
        lists: {type: array, items: {$ref: '#/components/schemas/ListSummary'}}
        crls: {type: array, items: {$ref: '#/components/schemas/CrlSummary'}}
        gained: {type: array, items: {$ref: '#/components/schemas/TrustShift'}}
        lost: {type: array, items: {$ref: '#/components/schemas/TrustShift'}}
        notes:
          type: array
          items: {type: string}
          description: What was passed over, with its place.
    ImportCounts:
      type: object
      required: [certificates, distinct, countries, selfSigned, links, signers, withoutIssuer, flagged]
      properties:
        certificates:
          type: integer
          description: With the lists' members, and with duplicates.
        distinct: {type: integer}
        countries: {type: integer}
        selfSigned: {type: integer}
        links: {type: integer}
        signers: {type: integer}
        withoutIssuer:
          type: integer
          description: No key in the store verifies their signatures.
        flagged:
          type: integer
          description: Those that break a lint rule.
    TrustShift:
      type: object
      required: [fingerprint, country, subject, reason]
      properties:
        fingerprint: {type: string}
        country: {type: string}
        subject: {type: string}
        reason: {type: string}
    ListSummary:
      type: object
      required: [fingerprint, kind, country, issuer, certificates, countries, status, warnings, findings]
      properties:
        fingerprint: {type: string}
        kind:
          type: string
          description: masterlist or deviationlist.
        country: {type: string}
        issuer: {type: string}
        signedAt: {type: string, format: date-time}
        certificates: {type: integer}
        countries: {type: integer}
        status: {$ref: '#/components/schemas/Force'}
        reason:
          type: string
          description: Why it is not current.
        warnings: {type: array, items: {type: string}}
        findings: {type: array, items: {type: string}}
    CrlSummary:
      type: object
      required: [fingerprint, country, issuer, thisUpdate, entries, status, findings]
      properties:
        fingerprint: {type: string}
        country: {type: string}
        issuer: {type: string}
        number: {type: string}
        thisUpdate: {type: string, format: date-time}
        nextUpdate: {type: string, format: date-time}
        entries: {type: integer}
        status: {$ref: '#/components/schemas/Force'}
        reason:
          type: string
          description: Why it is not current.
        findings: {type: array, items: {type: string}}
    CertificateSummary:
      type: object
      required: [fingerprint, kind, country, subject, issuer, serial, key, notBefore, notAfter, trusted, revoked, own, findings]
      properties:
        fingerprint: {type: string}
        kind: {type: string}
        country: {type: string}
        subject: {type: string}
        issuer: {type: string}
        serial: {type: string}
        key: {type: string}
        notBefore: {type: string, format: date-time}
        notAfter: {type: string, format: date-time}
        trusted: {type: boolean}
        revoked: {type: boolean}
        own: {type: boolean}
        findings:
          type: array
          items: {type: string}
          description: The lint rules that it breaks.
    Difference:
      type: object
      required: [added, removed, inBoth, newlyLinked, expiring]
      properties:
        added: {type: array, items: {$ref: '#/components/schemas/DifferenceEntry'}}
        removed: {type: array, items: {$ref: '#/components/schemas/DifferenceEntry'}}
        inBoth: {type: integer}
        newlyLinked:
          type: array
          items: {$ref: '#/components/schemas/DifferenceEntry'}
          description: Added links that are valid, to keys that had none.
        expiring:
          type: array
          items: {$ref: '#/components/schemas/DifferenceEntry'}
          description: Those whose key has no certificate that outlasts the days.
    DifferenceEntry:
      type: object
      required: [fingerprint, country, subject, issuer, key, notAfter]
      properties:
        fingerprint: {type: string}
        country: {type: string}
        subject: {type: string}
        issuer: {type: string}
        key: {type: string}
        notAfter: {type: string, format: date-time}
    Anchor:
      type: object
      required: [fingerprint, country, subject, key, keyIdentifier, notBefore, notAfter, status, reasons, postQuantum, meetsPostQuantum, certificates, seen]
      properties:
        fingerprint: {type: string}
        country: {type: string}
        subject: {type: string}
        key: {type: string}
        keyIdentifier: {type: string}
        notBefore: {type: string, format: date-time}
        notAfter: {type: string, format: date-time}
        status: {$ref: '#/components/schemas/AnchorStatus'}
        reasons:
          type: array
          items: {type: string}
          description: Why it has this status.
        postQuantum: {type: boolean}
        meetsPostQuantum:
          type: boolean
          description: It is post-quantum, and its trust passes through no classical signature.
        certificates: {type: array, items: {$ref: '#/components/schemas/AnchorCertificate'}}
        seen: {type: array, items: {$ref: '#/components/schemas/Sighting'}}
    AnchorCertificate:
      type: object
      required: [fingerprint, selfSigned, subject, issuer, notAfter, vouched, findings]
      properties:
        fingerprint: {type: string}
        selfSigned: {type: boolean}
        subject: {type: string}
        issuer: {type: string}
        notAfter: {type: string, format: date-time}
        vouched: {type: boolean}
        findings: {type: array, items: {type: string}}
    Sighting:
      type: object
      required: [where]
      properties:
        where: {type: string}
        fingerprint: {type: string}
        at: {type: string, format: date-time}
    NewConfirmation:
      type: object
      required: [fingerprints]
      properties:
        fingerprints:
          type: array
          items: {type: string}
          description: SHA-256 of 1 to 100 imported certificates, with or without colons.
    NewAcceptance:
      type: object
      required: [list]
      properties:
        list:
          type: string
          description: A current master list's SHA-256.
        except:
          type: array
          items: {type: string}
          description: Members whose keys are left out.
    NewDistrust:
      type: object
      required: [fingerprint, reason]
      properties:
        fingerprint:
          type: string
          description: Of a CSCA certificate, a link or a list.
        reason: {type: string}
    NewRequirement:
      type: object
      required: [country]
      properties:
        country: {type: string}
        from:
          type: string
          format: date
          description: Without it the requirement is lifted.
    Requirement:
      type: object
      required: [country, from]
      properties:
        country: {type: string}
        from: {type: string, format: date}
    Freshness:
      type: object
      required: [fingerprint, country, subject, line, own, keys, state, sources, distributionPoints]
      properties:
        fingerprint: {type: string}
        country: {type: string}
        subject: {type: string}
        line: {$ref: '#/components/schemas/Line'}
        own: {type: boolean}
        keys: {type: integer}
        state: {type: string, enum: [fresh, stale, missing]}
        crl: {$ref: '#/components/schemas/CrlSummary'}
        sources:
          type: array
          items: {type: string}
          description: The approved URLs that have served its CRL.
        distributionPoints:
          type: array
          items: {type: string}
          description: What its certificates name. None is fetched until it is approved.
    NewCrlSource:
      type: object
      required: [url]
      properties:
        url:
          type: string
          description: http or https. A redirect is not followed.
        everyHours:
          type: integer
          description: From 1 to 720. The default is 12.
    CrlSource:
      type: object
      required: [id, url, everyHours, approvedBy, approvedAt]
      properties:
        id: {type: string, format: uuid}
        url: {type: string}
        everyHours: {type: integer}
        approvedBy: {type: string}
        approvedAt: {type: string, format: date-time}
        attemptedAt: {type: string, format: date-time}
        fetchedAt: {type: string, format: date-time}
        crl:
          type: string
          description: The fingerprint of the last current CRL that it served.
        problem:
          type: string
          description: What went wrong at the last attempt.
    PresentedDocument:
      type: object
      required: [sod]
      properties:
        sod: {type: string, contentEncoding: base64}
        sod2: {type: string, contentEncoding: base64}
        dataGroups:
          type: object
          additionalProperties: {type: string, contentEncoding: base64}
          description: Whole files by number, such as "1".
        hashes:
          type: object
          additionalProperties: {type: string, contentEncoding: base64}
          description: By number, for the data groups that are not given whole.
        cardAccess: {type: string, contentEncoding: base64}
        at:
          type: string
          format: date-time
          description: The default is now.
        requirePostQuantum: {type: boolean}
    Verification:
      type: object
      required: [valid, result, reasons, warnings, at, steps, signatures]
      properties:
        valid:
          type: boolean
          description: Also true where only revocation is undetermined.
        result: {type: string, enum: [valid, invalid, issuer-unknown, algorithm-unsupported, revocation-undetermined]}
        reasons: {type: array, items: {type: string}}
        warnings: {type: array, items: {type: string}}
        at: {type: string, format: date-time}
        steps: {type: array, items: {$ref: '#/components/schemas/VerificationStep'}}
        signatures: {type: array, items: {$ref: '#/components/schemas/VerificationSignature'}}
    VerificationStep:
      type: object
      required: [check, outcome, detail]
      properties:
        check: {type: string}
        outcome: {type: string, enum: [passed, warning, failed, issuer-unknown, algorithm-unsupported, revocation-undetermined]}
        detail: {type: string}
    VerificationSignature:
      type: object
      required: [by, algorithm, standing]
      properties:
        by: {type: string}
        algorithm: {type: string}
        standing: {type: string}
    ImportReportPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ImportReport'}}
        next: {type: string}
    CertificateSummaryPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CertificateSummary'}}
        next: {type: string}
    CrlSummaryPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CrlSummary'}}
        next: {type: string}
    ListSummaryPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ListSummary'}}
        next: {type: string}
    AnchorPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Anchor'}}
        next: {type: string}
    RequirementPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Requirement'}}
        next: {type: string}
    FreshnessPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Freshness'}}
        next: {type: string}
    CrlSourcePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CrlSource'}}
        next: {type: string}
    Edition:
      type: string
      description: The conformant edition holds no post-quantum key or signature.
      enum: [conformant, complete]
    Reach:
      type: string
      description: The state's own objects, or also the trusted foreign ones.
      enum: [own, trusted]
    ListKind:
      type: string
      description: Where it may be left out, it is master-list.
      enum: [master-list, deviation-list]
    DeviationType:
      type: string
      description: Doc 9303 Part 12, 10.2.
      enum: [ds-signature, ds-encoding, csca-encoding, aa-key-compromised, dg-malformed, dg-hash-wrong,
        sod-signature-wrong, com-inconsistent, mrz-wrong-data, mrz-wrong-check-digit, chip, national-use]
    NewListSigner:
      type: object
      required: [algorithm, vault]
      properties:
        kind: {$ref: '#/components/schemas/ListKind'}
        algorithm: {type: string, description: "It decides the line."}
        vault: {type: string}
        classicalVault: {type: string}
    ListSigner:
      type: object
      required: [id, kind, line, algorithm, standing, vault, live, csr]
      properties:
        id: {type: string, format: uuid}
        kind: {$ref: '#/components/schemas/ListKind'}
        line: {$ref: '#/components/schemas/Line'}
        algorithm: {type: string}
        standing: {$ref: '#/components/schemas/Standing'}
        vault: {type: string}
        classicalVault: {type: string}
        live: {type: boolean, description: "False once its key is retired."}
        rotation: {type: string, format: uuid}
        signsFrom: {type: string, format: date-time}
        signsUntil: {type: string, format: date-time}
        csr: {type: string, contentEncoding: base64}
        certificate: {type: string, contentEncoding: base64}
    NewListRotation:
      type: object
      required: [algorithm, vault]
      properties:
        kind: {$ref: '#/components/schemas/ListKind'}
        algorithm: {type: string}
        vault: {type: string}
        classicalVault: {type: string}
        keyUsageDays: {type: integer, description: "1 to 1830; by default 365."}
        stock: {type: integer, description: "How many future periods to request ahead, 0 to 24."}
    ListRotationRule:
      type: object
      required: [kind, algorithm, vault, keyUsageDays, stock]
      properties:
        kind: {$ref: '#/components/schemas/ListKind'}
        algorithm: {type: string}
        vault: {type: string}
        classicalVault: {type: string}
        keyUsageDays: {type: integer}
        stock: {type: integer}
    ListRotation:
      type: object
      required: [id, rule, made, stopped]
      properties:
        id: {type: string, format: uuid}
        rule: {$ref: '#/components/schemas/ListRotationRule'}
        made: {type: integer}
        stopped: {type: boolean}
    NewMasterList:
      type: object
      description: The reach is own by default. The fields after it choose among the foreign certificates.
      required: [edition]
      properties:
        edition: {$ref: '#/components/schemas/Edition'}
        reach: {$ref: '#/components/schemas/Reach'}
        countries: {type: array, items: {type: string}, description: "Only these, by their two letters."}
        except: {type: array, items: {type: string}}
        links: {type: boolean, description: "True by default."}
        expired: {type: boolean, description: "False by default."}
    Deviation:
      type: object
      description: It covers the documents that meet every selector. A signer, both dates or numbers are needed.
      required: [type]
      properties:
        type: {$ref: '#/components/schemas/DeviationType'}
        part: {type: string, description: "The file or field at fault, such as DG2 or dateOfBirth."}
        text: {type: string}
        signer: {type: string, description: "A DS certificate's SHA-256 fingerprint."}
        documentCode: {type: string}
        firstIssued: {type: string, format: date}
        lastIssued: {type: string, format: date}
        numbers: {type: array, items: {type: string}}
    NewDeviationList:
      type: object
      properties:
        add: {type: array, items: {$ref: '#/components/schemas/Deviation'}}
        withdraw: {type: array, items: {type: string, format: uuid}}
    DeclaredDeviation:
      type: object
      required: [id, deviation]
      properties:
        id: {type: string, format: uuid}
        deviation: {$ref: '#/components/schemas/Deviation'}
    SignedList:
      type: object
      required: [id, kind, edition, signer, signedAt, entries, fingerprint]
      properties:
        id: {type: string, format: uuid}
        kind: {$ref: '#/components/schemas/ListKind'}
        edition: {$ref: '#/components/schemas/Edition'}
        signer: {type: string, format: uuid}
        signedAt: {type: string, format: date-time}
        entries: {type: integer, description: "Certificates, or deviations."}
        fingerprint: {type: string}
    DirectorySettings:
      type: object
      required: [name, url, bindDn, password]
      properties:
        name: {type: string}
        url: {type: string, description: "ldaps://HOST[:PORT], or ldap://HOST[:PORT], which needs StartTLS except on loopback."}
        bindDn: {type: string}
        password: {type: string, description: "Stored sealed, and never shown."}
        base: {type: string, description: "The entry above dc=data; by default ICAO's."}
        trust: {type: string, contentEncoding: base64, description: "The certificate that the server's must chain to."}
        edition: {$ref: '#/components/schemas/Edition'}
        reach: {$ref: '#/components/schemas/Reach'}
    DirectoryStatus:
      type: object
      required: [name, url, bindDn, base, edition, reach, behind, waiting, refused]
      properties:
        name: {type: string}
        url: {type: string}
        bindDn: {type: string}
        base: {type: string}
        edition: {$ref: '#/components/schemas/Edition'}
        reach: {$ref: '#/components/schemas/Reach'}
        behind: {type: boolean}
        waiting: {type: integer}
        refused: {type: integer, description: "Foreign entries that the server would not take."}
        waitingSince: {type: string, format: date-time}
        deliveredAt: {type: string, format: date-time}
        retryAt: {type: string, format: date-time}
        error: {type: string}
    PublishedFile:
      type: object
      required: [kind, path, fingerprint]
      properties:
        kind: {type: string, description: "csca, link, crl, master-list or deviation-list."}
        path: {type: string}
        fingerprint: {type: string}
    PublishedIndex:
      type: object
      required: [files]
      properties:
        files: {type: array, items: {$ref: '#/components/schemas/PublishedFile'}}
    Analysis:
      type: object
      description: Each distinct certificate counts once.
      required: [certificates, distinctCertificates, countries, keys, signatureAlgorithms, hashes, roles, findings, chains, exposure]
      properties:
        certificates: {type: integer}
        distinctCertificates: {type: integer}
        countries: {type: array, items: {$ref: '#/components/schemas/CountryCount'}}
        keys: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
        signatureAlgorithms: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
        hashes: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
        roles: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
        findings: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
        chains: {type: array, items: {$ref: '#/components/schemas/LinkChain'}}
        exposure: {$ref: '#/components/schemas/Exposure'}
    NamedCount:
      type: object
      required: [name, count]
      properties:
        name: {type: string}
        count: {type: integer}
    CountryCount:
      type: object
      required: [country, selfSigned, links, signers]
      properties:
        country: {type: string}
        selfSigned: {type: integer}
        links: {type: integer}
        signers: {type: integer}
    LinkChain:
      type: object
      required: [country, keys]
      properties:
        country: {type: string}
        keys: {type: array, items: {$ref: '#/components/schemas/ChainedKey'}}
    ChainedKey:
      type: object
      required: [keyIdentifier, subject, key, notBefore, notAfter, selfSigned, linkedFrom]
      properties:
        keyIdentifier: {type: string}
        subject: {type: string}
        key: {type: string}
        notBefore: {type: string, format: date-time}
        notAfter: {type: string, format: date-time}
        selfSigned: {type: boolean}
        linkedFrom: {type: array, items: {type: string}}
    Exposure:
      type: object
      description: The states with a classical CSCA that is valid at some time in the year.
      required: [year, states, statesByYear]
      properties:
        year: {type: integer}
        states: {type: array, items: {$ref: '#/components/schemas/ExposedState'}}
        statesByYear: {type: array, items: {$ref: '#/components/schemas/NamedCount'}}
    ExposedState:
      type: object
      required: [country, classicalKeys, until, postQuantumKeys]
      properties:
        country: {type: string}
        classicalKeys: {type: integer}
        until: {type: string, format: date-time}
        postQuantumKeys: {type: integer}
    ListRotationPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ListRotation'}}
        next: {type: string}
    DeclaredDeviationPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/DeclaredDeviation'}}
        next: {type: string}
    SignedListPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SignedList'}}
        next: {type: string}
    DirectoryStatusPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/DirectoryStatus'}}
        next: {type: string}
    HashedDocument:
      type: object
      description: A document of which the service sees no personal data. Without a number it is known by its hashes.
      required: [digest, hashes]
      properties:
        documentNumber:
          type: string
          description: As in the MRZ.
        documentCode:
          type: string
          description: PP by default.
        dateOfExpiry:
          type: string
          format: date
          description: If given, the Document Signer's certificate must outlast it.
        digest:
          type: string
          description: SHA-224, SHA-256, SHA-384 or SHA-512.
        hashes:
          type: object
          additionalProperties: {type: string, contentEncoding: base64}
          description: By data group number, from 1 to 16, each over the whole file. 1 and 2 are required.
        ldsVersion:
          type: string
          description: 1.7 or 1.8 (the default), as the document's EF.COM states it.
        unicodeVersion:
          type: string
          description: Six digits, 040000 by default. Only the EF.SOD of LDS 1.8 states it.
    Holder:
      type: object
      required: [documentNumber, surname, nationality, dateOfBirth, sex, dateOfExpiry, portrait]
      properties:
        documentNumber: {type: string}
        documentCode:
          type: string
          description: PP by default.
        surname: {type: string}
        givenNames: {type: string}
        mrzSurname:
          type: string
          description: The sender's own MRZ spelling.
        mrzGivenNames: {type: string}
        nationality:
          type: string
          description: An MRZ state code.
        dateOfBirth:
          type: string
          description: YYYY-MM-DD, with X for each digit of an unknown part.
        sex:
          type: string
          description: F, M or X.
        dateOfExpiry:
          type: string
          description: YYYY-MM-DD.
        personalNumber: {type: string}
        portrait:
          type: string
          contentEncoding: base64
          description: JPEG or JPEG 2000.
        mrzFormat:
          type: string
          description: TD2 for a larger card. A card is TD1 by default, and a passport always TD3.
        issuingState:
          type: string
          description: Only checked. It must be the installation's.
        can:
          type: string
          description: The card access number, of six digits.
        placeOfBirth: {type: string}
        dateOfIssue:
          type: string
          description: YYYY-MM-DD.
        issuingAuthority: {type: string}
        endorsements: {type: string}
        dataGroups:
          type: object
          description: Whole files to pass through, by their numbers from 3 to 16.
          additionalProperties: {type: string, contentEncoding: base64}
    ReadyMade:
      type: object
      required: [files]
      properties:
        files:
          type: object
          description: By their names in a document folder. DG1.bin and DG2.bin are required.
          additionalProperties: {type: string, contentEncoding: base64}
        can: {type: string}
    BatchPreview:
      type: object
      required: [id, acceptable, chip, documents, badRows, errorCount, errors, samples, notes]
      properties:
        id: {type: string, format: uuid}
        acceptable: {type: boolean}
        chip: {type: string}
        documents:
          type: integer
          description: The good rows.
        badRows: {type: integer}
        errorCount: {type: integer}
        errors:
          type: array
          description: The first 1,000.
          items: {$ref: '#/components/schemas/Fault'}
        samples:
          type: array
          description: The MRZs of the first 20 good rows.
          items:
            type: object
            required: [row, mrz]
            properties:
              row: {type: integer}
              mrz: {type: array, items: {type: string}}
        notes: {type: array, items: {type: string}}
    ChipProtocols: {type: string, enum: [pace, bac, both]}
    NewFacilityChip:
      type: object
      required: [chip]
      properties:
        chip:
          type: string
          description: A profile's name and any figures, such as `acme,capacity=80000,largest-file=32767,access=pace`.
    FacilityChip:
      type: object
      required: [chip, capacity, largestFile, access]
      properties:
        chip: {type: string}
        capacity: {type: integer}
        largestFile: {type: integer}
        access: {$ref: '#/components/schemas/ChipProtocols'}
    SignedDocument:
      type: object
      required: [id, documentCode, mode, signer, signedAt, sod]
      properties:
        id: {type: string, format: uuid}
        documentNumber: {type: string}
        documentCode: {type: string}
        mode: {$ref: '#/components/schemas/Mode'}
        signer: {type: string, format: uuid}
        secondSigner:
          type: string
          format: uuid
          description: The post-quantum signer of a hybrid.
        signedAt: {type: string, format: date-time}
        sod:
          type: string
          contentEncoding: base64
          description: The whole EF.SOD, with its tag 77.
        sod2:
          type: string
          contentEncoding: base64
          description: EF.SOD2, in the mode hybrid-2. A chip without it fails at an upgraded border.
    Batch:
      type: object
      required: [id, facility, kind, state, priority, chip, documents, skipped, signed, receivedAt]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        kind: {type: string, enum: [holders, hashes]}
        state: {type: string, enum: [signing, waiting, signed, paused, cancelled]}
        priority: {$ref: '#/components/schemas/Priority'}
        chip:
          type: string
          description: What its documents were checked against.
        documents: {type: integer}
        skipped:
          type: integer
          description: The bad rows that were left out.
        signed: {type: integer}
        waitingFor:
          type: string
          description: What keeps it from being signed. It goes on by itself once that is mended.
        receivedAt: {type: string, format: date-time}
        signedAt: {type: string, format: date-time}
    Priority: {type: string, enum: [low, normal, urgent]}
    NewWorker:
      type: object
      required: [facility, name]
      properties:
        facility: {type: string}
        name: {type: string, description: The line's `workerName`.}
        number: {type: integer, minimum: 1, description: The line's `workerId`.}
        digest: {type: string, default: SHA-256}
        hashesDataGroups: {type: boolean, default: false, description: Whether the line sends whole files.}
        ldsVersion: {type: string, default: '0107'}
        unicodeVersion: {type: string}
        documentCode: {type: string, default: PP}
    Worker:
      type: object
      required: [id, facility, name, digest, hashesDataGroups, ldsVersion, documentCode]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        name: {type: string}
        number: {type: integer}
        digest: {type: string}
        hashesDataGroups: {type: boolean}
        ldsVersion: {type: string}
        unicodeVersion: {type: string}
        documentCode: {type: string}
    WorkerPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Worker'}}
        next: {type: string}
    NewWebhook:
      type: object
      required: [facility, url]
      properties:
        facility: {type: string}
        url: {type: string, maxLength: 2000}
    Webhook:
      type: object
      required: [id, facility, url, createdAt]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        url: {type: string}
        createdAt: {type: string, format: date-time}
        removedAt: {type: string, format: date-time}
    WebhookPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
        next: {type: string}
    CreatedWebhook:
      type: object
      required: [webhook]
      properties:
        webhook: {$ref: '#/components/schemas/Webhook'}
        secret: {type: string, description: The key of its signatures. It is shown once.}
    Delivery:
      type: object
      required: [id, webhook, type, data, createdAt, attempts]
      properties:
        id: {type: string, format: uuid}
        webhook: {type: string, format: uuid}
        type: {type: string, description: '`batch.signed`, `batch.ended` or `webhook.test`.'}
        batch: {type: string, format: uuid}
        data: {type: string, description: The JSON that the body carries.}
        createdAt: {type: string, format: date-time}
        attempts: {type: integer}
        failure: {type: string, description: Why the last attempt failed.}
        deliveredAt: {type: string, format: date-time}
    DeliveryPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
        next: {type: string}
    Fate:
      type: string
      enum: [unsigned, signed, waiting, halted, writing, in-doubt, spoiled, destroyed, encoded, unverified, remade, void,
        cancelled, purged]
    ReportLine:
      type: object
      properties:
        entry:
          type: object
          required: [position, document, documentCode, fate, chipsLost, signers]
          properties:
            position: {type: integer}
            document: {type: string, format: uuid}
            documentNumber: {type: string}
            documentCode: {type: string}
            fate: {$ref: '#/components/schemas/Fate'}
            chipsLost: {type: integer}
            replaces: {type: string, format: uuid}
            replacedBy: {type: string, format: uuid}
            sodSha256: {type: string}
            signers: {type: array, items: {type: string}, description: The SHA-256 of each signer's certificate.}
        statement: {type: string, contentEncoding: base64}
    ReportKey:
      type: object
      required: [fingerprint]
      properties: {fingerprint: {type: string}}
    RegisteredDocument:
      type: object
      required: [id, documentCode, facility, mode, fate, signers]
      properties:
        id: {type: string, format: uuid}
        documentNumber: {type: string}
        documentCode: {type: string}
        dateOfExpiry: {type: string, format: date}
        facility: {type: string}
        batch: {type: string, format: uuid}
        mode: {$ref: '#/components/schemas/Mode'}
        fate: {$ref: '#/components/schemas/Fate'}
        replaces: {type: string, format: uuid}
        replacedBy: {type: string, format: uuid}
        signedAt: {type: string, format: date-time, description: Absent if it was registered and never signed.}
        sodSha256: {type: string}
        signers:
          type: array
          items:
            type: object
            required: [id, algorithm, fingerprint, serial, state]
            properties:
              id: {type: string, format: uuid}
              algorithm: {type: string}
              fingerprint: {type: string}
              serial: {type: string}
              state: {type: string, enum: [requested, waiting, active, suspended, revoked, spent]}
    RegisteredDocumentPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/RegisteredDocument'}}
        next: {type: string}
    SealSuite: {type: string, enum: [post-quantum, classical]}
    NewSealKey:
      type: object
      required: [facility]
      properties:
        facility: {type: string}
        suite: {$ref: '#/components/schemas/SealSuite', default: post-quantum}
        validDays: {type: integer, minimum: 1, maximum: 3660, default: 730}
    SealKey:
      type: object
      required: [id, facility, suite, fingerprint, certificate, createdAt, expiresAt]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        suite: {$ref: '#/components/schemas/SealSuite'}
        fingerprint: {type: string}
        certificate: {type: string, description: The armored public key.}
        createdAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
        destroyedAt: {type: string, format: date-time}
    SealKeyPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SealKey'}}
        next: {type: string}
    NewSender:
      type: object
      required: [name, facility, certificate, fingerprint]
      properties:
        name: {type: string}
        facility: {type: string}
        certificate: {type: string, contentEncoding: base64, description: The file with the public key.}
        fingerprint: {type: string, description: As the sender confirmed it by another way.}
    Sender:
      type: object
      required: [id, name, facility, suite, fingerprint, certificate, registeredAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        facility: {type: string}
        suite: {$ref: '#/components/schemas/SealSuite'}
        fingerprint: {type: string}
        certificate: {type: string, description: The armored public key.}
        registeredAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
        revokedAt: {type: string, format: date-time}
    SenderPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Sender'}}
        next: {type: string}
    NewPriority:
      type: object
      required: [priority]
      properties: {priority: {$ref: '#/components/schemas/Priority'}}
    BatchResult:
      type: object
      required: [position, document]
      properties:
        position:
          type: integer
          description: Its place in the batch, from 1.
        document: {$ref: '#/components/schemas/SignedDocument'}
        files:
          type: object
          additionalProperties: {type: string, contentEncoding: base64}
          description: The chip's other files by name, if they were asked for and are not yet purged.
    AgentEnrolment:
      type: object
      required: [journal, encoders]
      properties:
        journal: {type: string, format: uuid, description: "What the agent is known by from one start to the next."}
        name: {type: string, maxLength: 100, description: "By default the token's."}
        encoders: {type: array, items: {$ref: '#/components/schemas/NewEncoder'}}
    NewEncoder:
      type: object
      required: [name, kind]
      properties:
        name: {type: string, maxLength: 100}
        kind: {type: string, maxLength: 40}
        profile: {type: string, maxLength: 100, description: "Without one it takes documents for any chip."}
    EnrolledAgent:
      type: object
      required: [id, name, facility, waitingProfiles]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        facility: {type: string}
        waitingProfiles: {type: array, items: {type: string}, description: "The chip profiles that waiting documents need."}
    AgentStatus:
      type: object
      required: [chips, faults, stopped]
      properties:
        chips: {type: array, items: {type: string, format: uuid}, description: "Those that it is writing."}
        faults: {type: object, additionalProperties: {type: string, maxLength: 500}, description: "Why an encoder stopped, by its name."}
        stopped: {type: boolean}
    Agent:
      type: object
      required: [id, facility, name, state, enrolledAt, heardAt, encoders, chips]
      properties:
        id: {type: string, format: uuid}
        facility: {type: string}
        name: {type: string}
        state: {type: string, enum: [running, silent, stopped]}
        enrolledAt: {type: string, format: date-time}
        heardAt: {type: string, format: date-time}
        encoders: {type: array, items: {$ref: '#/components/schemas/AgentEncoder'}}
        chips: {$ref: '#/components/schemas/ChipCounts'}
    AgentEncoder:
      type: object
      required: [name, kind, chips]
      properties:
        name: {type: string}
        kind: {type: string}
        profile: {type: string}
        fault: {type: string, description: "Why it stopped."}
        chips: {$ref: '#/components/schemas/ChipCounts'}
    ChipCounts:
      type: object
      required: [writing, encoded, unverified, spoiled, inDoubt]
      properties:
        writing: {type: integer}
        encoded: {type: integer}
        unverified: {type: integer}
        spoiled: {type: integer, description: "With all that were destroyed."}
        inDoubt: {type: integer}
    AgentPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Agent'}}
        next: {type: string}
    Claim:
      type: object
      required: [count]
      properties:
        count: {type: integer, minimum: 1, maximum: 100}
        agent: {type: string, format: uuid, description: "The enrolled agent that asks."}
        profile: {type: string, maxLength: 100, description: "Only documents for this chip profile."}
    Leases:
      type: object
      required: [leases]
      properties:
        leases: {type: array, items: {$ref: '#/components/schemas/Lease'}, description: "From running batches, the most urgent first. Empty when nothing waits."}
    Lease:
      type: object
      required: [document, fence, documentNumber, expiresAt, files, profile, access]
      properties:
        document: {type: string, format: uuid}
        fence: {type: integer, description: "Rises with each lease, so that an older one is worthless."}
        documentNumber: {type: string}
        expiresAt: {type: string, format: date-time}
        files: {type: object, additionalProperties: {type: string, contentEncoding: base64}, description: "By their names in a document folder."}
        profile: {type: string, description: "The chip profile that the batch was checked against."}
        access: {type: string, enum: [pace, bac, both]}
        can: {type: string}
    Release:
      type: object
      required: [document, fence]
      properties:
        document: {type: string, format: uuid}
        fence: {type: integer}
        objection: {type: string, maxLength: 500, description: "Why it is fit for no chip. It is then held back until the lease ends."}
    NewChip:
      type: object
      required: [document, fence, encoder]
      properties:
        document: {type: string, format: uuid}
        fence: {type: integer}
        encoder: {type: string, minLength: 1, maxLength: 100}
        serial: {type: string, maxLength: 100, description: "What the encoder knows the chip by."}
    Chip:
      type: object
      required: [id, batch, document, documentNumber, agent, encoder, state, disputed, begunAt]
      properties:
        id: {type: string, format: uuid}
        batch: {type: string, format: uuid}
        document: {type: string, format: uuid}
        documentNumber: {type: string}
        agent: {type: string}
        encoder: {type: string}
        serial: {type: string}
        state: {$ref: '#/components/schemas/ChipState'}
        reason: {type: string}
        disputed: {type: boolean, description: "Recorded as destroyed, and reported as finished after that."}
        begunAt: {type: string, format: date-time}
    Outcome:
      type: object
      required: [state]
      properties:
        state: {$ref: '#/components/schemas/ChipState', description: "encoded, unverified, spoiled or in-doubt."}
        reason: {type: string, maxLength: 500, description: "Stored in the clear, so it must hold no personal data."}
        serial: {type: string, maxLength: 100}
    ChipRejection:
      type: object
      required: [reason]
      properties:
        reason: {type: string, maxLength: 500, description: "Stored in the clear, so it must hold no personal data."}
    EncodingProgress:
      type: object
      required: [waiting, halted, writing, inDoubt, spoiled, destroyed, encoded, unverified, remade, voided, cancelled, purged]
      properties:
        waiting: {type: integer}
        halted: {type: integer, description: "They wait, and their signer is suspended or revoked."}
        writing: {type: integer}
        inDoubt: {type: integer}
        spoiled: {type: integer}
        destroyed: {type: integer, description: "Their chips are destroyed, and they await a remake."}
        encoded: {type: integer}
        unverified: {type: integer, description: "Encoded by a machine that gave no read-back."}
        remade: {type: integer, description: "Replaced by other documents, which are counted too."}
        voided: {type: integer}
        cancelled: {type: integer}
        purged: {type: integer, description: "Their personal data was purged before they were written."}
    RemakeRequest:
      type: object
      required: [document]
      properties:
        document: {type: string, maxLength: 40, description: "Its id or its number."}
        documentCode: {type: string, maxLength: 2, description: "Needed where documents of several codes have the number."}
        newNumber: {type: string, maxLength: 40}
        newCan: {type: string, pattern: '^[0-9]{6}$', description: "Only with a new number. By default the CAN stays."}
        hashes: {type: object, additionalProperties: {type: string, contentEncoding: base64}, description: "Those that change."}
        chipDestroyed: {type: boolean, description: "Must be true for a document that was signed from hashes."}
        reason: {type: string, maxLength: 500, description: "Stored in the clear, so it must hold no personal data."}
    Remake:
      type: object
      required: [id, document, replacement, madeAt]
      properties:
        id: {type: string, format: uuid}
        batch: {type: string, format: uuid}
        document: {type: string, format: uuid}
        documentNumber: {type: string}
        replacement: {type: string, format: uuid, description: "The document itself, where nothing had to be signed."}
        replacementNumber: {type: string}
        reason: {type: string}
        madeAt: {type: string, format: date-time}
    RemakePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Remake'}}
        next: {type: string}
    Voiding:
      type: object
      required: [document]
      properties:
        document: {type: string, maxLength: 40, description: "Its id or its number."}
        documentCode: {type: string, maxLength: 2, description: "Needed where documents of several codes have the number."}
    Voided:
      type: object
      required: [document, documentNumber]
      properties:
        document: {type: string, format: uuid}
        documentNumber: {type: string}
    SignedAgain:
      type: object
      required: [documents]
      properties:
        documents: {type: integer}
    AuditRecord:
      type: object
      required: [id, at, actor, action, subject, details]
      properties:
        id: {type: integer, format: int64}
        at: {type: string, format: date-time}
        actor: {type: string}
        action: {type: string}
        subject: {type: string}
        details: {type: object, additionalProperties: {type: string}}
        sequence:
          type: integer
          format: int64
          description: Its place in the chain, once it is sealed.
    AuditVerification:
      type: object
      required: [intact, sealed, unsealed, head]
      properties:
        intact: {type: boolean}
        sealed: {type: integer, format: int64}
        unsealed: {type: integer, format: int64}
        head:
          type: string
          description: The last hash of the chain as far as it is intact, in hex.
        fault: {type: string}
    Policy:
      type: object
      required: [approvals, allowKeyBackup, allowSoftwareVault, retentionDays]
      properties:
        approvals: {type: integer}
        allowKeyBackup: {type: boolean}
        allowSoftwareVault: {type: boolean}
        retentionDays: {type: integer}
    PolicyChange:
      type: object
      description: What is left out stays as it is.
      properties:
        approvals:
          type: integer
          minimum: 1
          maximum: 10
          description: How many officers besides the requester must approve; at first 1.
        allowKeyBackup:
          type: boolean
          description: Make new CSCA keys wrappable, for the vendor's backup; at first false.
        allowSoftwareVault:
          type: boolean
          description: At first true only on a test installation.
        retentionDays:
          type: integer
          minimum: 1
          maximum: 366
          description: How long personal data is kept at most; at first 30.
    OfficerChange:
      type: object
      required: [action, name]
      properties:
        action: {type: string, enum: [grant, reset, remove]}
        name: {$ref: '#/components/schemas/Name'}
    InvitationPart: {type: object, required: [part], properties: {part: {type: string}}}
    SecondFactorCode:
      type: object
      required: [code]
      properties:
        code:
          type: string
          description: What your authenticator shows now.
    RecoveryCode:
      type: object
      required: [recoveryCode]
      properties:
        recoveryCode:
          type: string
          description: Shown only this once.
    Vouching:
      type: object
      required: [recoveryCode, name]
      properties:
        recoveryCode: {type: string}
        name:
          type: string
          description: The officer whose account is to be recovered.
    RecoveryPart:
      type: object
      required: [part, needed, usableFrom]
      properties:
        part: {type: string}
        needed:
          type: integer
          description: How many officers' parts open the account.
        usableFrom: {type: string, format: date-time}
    Enrolment:
      type: object
      required: [officer, parts]
      properties:
        officer: {$ref: '#/components/schemas/NewOfficer'}
        parts:
          type: array
          items: {type: string}
          description: One from each officer in the ceremony.
    Warning:
      type: object
      required: [kind, message]
      properties:
        kind:
          type: string
          description: A fixed word for monitoring, such as crl-due, quota-low or agent-silent.
        message: {type: string}
        due: {type: string, format: date-time}
    NewVault:
      type: object
      required: [name]
      properties:
        name:
          $ref: '#/components/schemas/Name'
          description: Names a NAME.vault file on the service's machine.
    Key:
      type: object
      required: [id, label, purpose, algorithm, vault, ckaId, state]
      properties:
        id: {type: string, format: uuid}
        label: {type: string}
        purpose:
          type: string
          enum: [csca, document-signer, list-signer, identity, personal-data]
        algorithm: {type: string}
        vault: {type: string}
        halfOf:
          type: string
          format: uuid
          description: A composite has a second entry for its classical half, which names the first here.
        ckaId: {type: string}
        state: {type: string, enum: [intended, live, retired, destroying, destroyed]}
    Rebinding:
      type: object
      required: [keys, vault]
      properties:
        keys: {type: array, items: {type: string, format: uuid}}
        vault: {$ref: '#/components/schemas/Name'}
    Destruction:
      type: object
      properties:
        keys:
          type: array
          items: {type: string, format: uuid}
          description: Every retired key by default.
    Note:
      type: object
      required: [note]
      properties: {note: {type: string, minLength: 1, maxLength: 500}}
    Reason:
      type: object
      required: [reason]
      properties: {reason: {type: string, minLength: 1, maxLength: 500}}
    Activation:
      type: object
      properties:
        early:
          type: boolean
          description: Even though the notice is less than 90 days old.
    CscaAdoption:
      type: object
      required: [vault, certificates, crl]
      properties:
        vault:
          $ref: '#/components/schemas/Name'
          description: Where the newest root's key is.
        certificates:
          type: array
          items: {type: string, contentEncoding: base64}
          description: Files in DER or PEM, with every generation's root, the links and the signers' certificates.
        crl:
          type: string
          contentEncoding: base64
          description: The last that the other system issued.
        algorithm:
          type: string
          description: By default as the newest root is signed.
        waivers:
          type: array
          items: {type: string}
          description: The lint rules that an inherited fault breaks.
        acceptWrappable: {type: boolean}
        pin:
          type: string
          description: For a vault that opens only with an entered PIN. It is not stored.
    Issuance:
      type: object
      properties:
        requests:
          type: array
          items: {type: string, format: uuid}
          description: By default every open request that can be granted.
        crls:
          type: array
          items: {$ref: '#/components/schemas/Line'}
          description: By default each line whose spacing allows one.
        overrideSpacing: {type: boolean}
    Revocation:
      type: object
      required: [reason]
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: It goes on record, and not into the CRL.
        overrideSpacing:
          type: boolean
          description: Issue the CRL even within 48 hours of the last.
    NewStandingApproval:
      type: object
      required: [request, count, days]
      properties:
        request:
          type: string
          format: uuid
          description: A rotation's request. The approval covers those of that rotation with the same name, algorithm
            and terms.
        count: {type: integer, minimum: 1, maximum: 10000}
        days: {type: integer, minimum: 1, maximum: 1830}
    StandingApproval:
      type: object
      required: [id, holder, key, count, used, until, withdrawn]
      properties:
        id: {type: string, format: uuid}
        rotation: {type: string, format: uuid}
        holder: {type: string}
        key: {type: string}
        count: {type: integer}
        used: {type: integer}
        until: {type: string, format: date-time}
        withdrawn: {type: boolean}
    NewRotation:
      type: object
      required: [signer]
      properties:
        signer: {$ref: '#/components/schemas/NewDocumentSigner'}
        stock:
          type: integer
          minimum: 0
          maximum: 24
          description: How many future periods to request ahead; 0 by default.
    Rotation:
      type: object
      required: [id, specification, stock, made, stopped]
      properties:
        id: {type: string, format: uuid}
        specification: {$ref: '#/components/schemas/Specification'}
        stock: {type: integer}
        made:
          type: integer
          description: How many keys it has made.
        stopped: {type: boolean}
    Specification:
      type: object
      required: [facility, algorithm, vault, line, documentTypes, limit, keyUsageDays, documentYears]
      properties:
        facility: {type: string}
        algorithm: {type: string}
        vault: {type: string}
        classicalVault: {$ref: '#/components/schemas/ClassicalVault'}
        line: {$ref: '#/components/schemas/Line'}
        documentTypes: {type: array, items: {type: string}}
        limit: {type: integer, format: int64}
        keyUsageDays: {type: integer}
        documentYears: {type: integer}
    SignerImport:
      type: object
      required: [certificate]
      properties:
        certificate:
          type: string
          contentEncoding: base64
          description: DER or PEM.
        csca:
          type: string
          contentEncoding: base64
          description: Its issuer's self-signed certificate, unless the signer knows it.
        adopt:
          $ref: '#/components/schemas/SignerAdoption'
          description: For another system's key.
    SignerAdoption:
      type: object
      required: [facility, vault, used]
      properties:
        facility: {$ref: '#/components/schemas/Name'}
        vault: {$ref: '#/components/schemas/Name'}
        used:
          type: integer
          format: int64
          description: How many documents it has signed.
        limit:
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000
          description: 100,000 by default.
        algorithm:
          type: string
          description: By default as its certificate is signed, if that fits the key.
        acceptWrappable: {type: boolean}
    ForeignCrl:
      type: object
      required: [crl]
      properties: {crl: {type: string, contentEncoding: base64, description: DER or PEM.}}
    Impact:
      type: object
      required: [signers, documents, unexpired, batches]
      properties:
        signers: {type: array, items: {type: string, format: uuid}}
        documents: {type: integer, format: int64}
        unexpired:
          type: integer
          format: int64
          description: Includes those whose expiry is unknown.
        batches: {type: array, items: {$ref: '#/components/schemas/ImpactShare'}}
    ImpactShare:
      type: object
      required: [documents, unexpired]
      properties:
        batch:
          type: string
          format: uuid
          description: Absent for the documents that were signed one at a time.
        documents: {type: integer, format: int64}
        unexpired: {type: integer, format: int64}
    Card:
      type: object
      required: [fingerprint, card]
      properties:
        fingerprint:
          type: string
          description: It must reach the other side by another way than the card.
        card: {type: string, contentEncoding: base64}
    NewPeer:
      type: object
      required: [name, card, fingerprint]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        card: {type: string, contentEncoding: base64}
        fingerprint:
          type: string
          description: As the other side's officers told it.
    Peer:
      type: object
      required: [id, name, fingerprint, roles, sent, received, waiting]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        fingerprint: {type: string}
        roles: {type: array, items: {$ref: '#/components/schemas/ServiceRole'}}
        sent:
          type: integer
          description: The number of the last file made for it.
        received:
          type: integer
          description: The number of the last file taken from it.
        waiting:
          type: integer
          description: How many messages are in no file for it yet.
    Situation:
      type: object
      required: [state, lines, signers, forgotten]
      properties:
        state:
          type: string
          enum: [clear, restored, mark-missing, mark-unwritable]
          description: Only in the first is anything signed.
        cause: {type: string, enum: [backup, declared, behind-the-mark]}
        noticedAt: {type: string, format: date-time}
        lines:
          type: array
          items:
            type: object
            required: [line]
            properties:
              line: {$ref: '#/components/schemas/Line'}
              held:
                type: integer
                format: int64
                description: The number of the line's last CRL in the database.
              marked:
                type: integer
                format: int64
                description: The number that the mark knows, if that is a later one.
        signers:
          type: array
          description: The Document Signers that will be retired.
          items: {type: string, format: uuid}
        forgotten:
          type: array
          description: What the mark holds and the database does not.
          items:
            type: object
            required: [kind, text]
            properties:
              kind: {type: string}
              text: {type: string}
    RestorationOrder:
      type: object
      required: [crls]
      properties:
        crls:
          type: array
          maxItems: 2
          description: Each line's last published CRL.
          items: {type: string, contentEncoding: base64}
        certificates:
          type: array
          maxItems: 500
          description: Certificates that the CSCA has issued and forgotten.
          items: {type: string, contentEncoding: base64}
        acceptLoss:
          type: boolean
          description: Go on although the last CRL, the CSCA's active key or the high-water mark cannot be had back.
    NewMark:
      type: object
      required: [reason]
      properties:
        reason: {type: string, minLength: 1, maxLength: 500}
    OutgoingFile:
      type: object
      required: [peer, number, messages, encoded]
      properties:
        peer: {type: string}
        number: {type: integer}
        messages: {type: integer}
        encoded: {type: string, contentEncoding: base64}
    IncomingFile:
      type: object
      required: [file]
      properties: {file: {type: string, contentEncoding: base64}}
    Receipt:
      type: object
      required: [peer, number, messages]
      properties:
        peer: {type: string}
        number: {type: integer}
        messages: {type: integer}
    Checkpoint:
      type: object
      required: [sequence, signedAt, encoded]
      properties:
        sequence: {type: integer, format: int64}
        signedAt: {type: string, format: date-time}
        encoded:
          type: string
          contentEncoding: base64
          description: The file to keep.
    ExportedCheckpoints:
      type: object
      required: [checkpoints]
      properties:
        checkpoints: {type: array, items: {type: string, contentEncoding: base64}}
    AlgorithmPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Algorithm'}}
        next: {type: string}
    VaultPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Vault'}}
        next: {type: string}
    PersonPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Person'}}
        next: {type: string}
    FacilityPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Facility'}}
        next: {type: string}
    TokenPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Token'}}
        next: {type: string}
    KeyPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Key'}}
        next: {type: string}
    WarningPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Warning'}}
        next: {type: string}
    CeremonyPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Ceremony'}}
        next: {type: string}
    CscaKeyPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CscaKey'}}
        next: {type: string}
    ReceivedRequestPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ReceivedRequest'}}
        next: {type: string}
    CertificatePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Certificate'}}
        next: {type: string}
    StandingApprovalPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/StandingApproval'}}
        next: {type: string}
    CrlPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Crl'}}
        next: {type: string}
    DocumentSignerPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/DocumentSigner'}}
        next: {type: string}
    Mode:
      type: string
      description: Which security objects a chip holds.
      enum: [classical, post-quantum, hybrid-1, hybrid-2]
    NewMode:
      type: object
      required: [mode]
      properties:
        mode: {$ref: '#/components/schemas/Mode'}
        facility:
          type: string
          description: Absent for every facility.
        documentType:
          type: string
          description: A document code, or one letter for all codes that start with it. Absent for all documents.
        from:
          type: string
          format: date
          description: The first day, in UTC. Today by default.
    ModeRule:
      type: object
      required: [mode, standing, from]
      properties:
        mode: {$ref: '#/components/schemas/Mode'}
        standing: {$ref: '#/components/schemas/Standing'}
        facility:
          type: string
          description: Absent for every facility.
        documentType:
          type: string
          description: A document code, or one letter for all codes that start with it. Absent for all documents.
        from:
          type: string
          format: date
          description: The first day, in UTC.
    ModeRulePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ModeRule'}}
        next: {type: string}
    RotationPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Rotation'}}
        next: {type: string}
    PeerPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Peer'}}
        next: {type: string}
    BatchPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Batch'}}
        next: {type: string}
    ChipPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Chip'}}
        next: {type: string}
    ListSignerPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/ListSigner'}}
        next: {type: string}
    AuditRecordPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditRecord'}}
        next: {type: string}
    CheckpointPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Checkpoint'}}
        next: {type: string}
