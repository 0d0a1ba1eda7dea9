-- The whole schema, feature by feature. The invariants stand here as constraints.

create domain csca_line as text check (value in ('classical', 'post-quantum'));
create domain mode as text check (value in ('classical', 'post-quantum', 'hybrid-1', 'hybrid-2'));
create domain vault_kind as text check (value in ('pkcs11', 'software'));
create domain sha256 as bytea check (length(value) = 32);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;

-- The scheduler's own table, in the form that db-scheduler requires.

create table scheduled_tasks (
    task_name            text not null,
    task_instance        text not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures int,
    last_heartbeat       timestamptz,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index on scheduled_tasks (priority desc, execution_time);
create index on scheduled_tasks (last_heartbeat);

create table scheduled_chores (like scheduled_tasks including all);

-- audit

create table audit_records (
    id      bigint generated always as identity primary key,
    at      timestamptz not null,
    actor   text not null,
    action  text not null,
    subject text not null,
    details text not null
);

create index on audit_records (at, id);
-- Routine records come with every document. A search that leaves them out does not read them.
create index on audit_records (at, id) where action not in
    ('batch.chunk-signed', 'chip.begun', 'chip.encoded', 'chip.unverified', 'document.signed', 'documents.leased');

create table audit_waiting (record_id bigint primary key);

create function await_sealing() returns trigger language plpgsql as $$
begin
    insert into audit_waiting values (new.id);
    return null;
end $$;
create trigger await_sealing after insert on audit_records for each row execute function await_sealing();

create table audit_chain (
    sequence  bigint primary key check (sequence > 0),
    record_id bigint not null unique references audit_records,
    hash      sha256 not null
);

create table audit_checkpoints (
    sequence  bigint primary key,
    signed_at timestamptz not null,
    encoded   bytea not null
);

-- installation

create table installation (
    only_row              boolean primary key default true check (only_row),
    -- Tells its high-water mark from another installation's.
    id                    uuid not null default gen_random_uuid(),
    state                 text not null,
    country               text not null check (country ~ '^[A-Z]{2}$'),
    organization          text not null,
    purpose               text not null check (purpose in ('test', 'production')),
    roles                 text[] not null check (roles <@ '{csca,signer,pkd}' and cardinality(roles) > 0),
    contact               text not null,
    classical_crl_urls    text[] not null,
    post_quantum_crl_urls text[] not null,
    created_at            timestamptz not null
);

create table policy (
    only_row             boolean primary key default true check (only_row),
    approvals            int not null check (approvals > 0),
    allow_key_backup     boolean not null,
    allow_software_vault boolean not null,
    retention_days       int not null check (retention_days > 0)
);

create table bootstrap_secret (
    only_row    boolean primary key default true check (only_row),
    secret_hash sha256 not null,
    draft_key   bytea not null
);

-- highwater

-- One row for each run of the service, which alone raises its count and then writes that into the mark.
create table high_water (
    run       uuid primary key,
    count     bigint not null default 0,
    -- The raises for acts of its own, which the other replicas follow.
    acts      bigint not null default 0,
    vouched   boolean not null,
    raised_at timestamptz not null default now()
) with (fillfactor = 20);

create table restorations (
    id          uuid primary key,
    cause       text not null check (cause in ('backup', 'declared', 'behind-the-mark')),
    noticed_at  timestamptz not null,
    announced   boolean not null default false,
    mark_seen   boolean not null default false,
    ended_at    timestamptz,
    ceremony_id uuid,
    constraint only_a_ceremony_ends_it check ((ended_at is null) = (ceremony_id is null))
);
create unique index one_open_restoration on restorations ((true)) where ended_at is null;

-- What the marks held, and the database did not.
create table forgotten (
    restoration_id uuid not null references restorations,
    kind           text not null,
    subject        text not null,
    rank           bigint not null,
    detail         text not null,
    primary key (kind, subject)
);

-- vault

create table vaults (
    name     text primary key,
    kind     vault_kind not null,
    position int generated always as identity
);

-- No reference to vaults: at set-up a key is intended before its vault is registered. The handle is its CKA_ID.
-- A composite has a second row for its classical half. Owners refer to the first, and both bear the whole public key.
create table vault_keys (
    id          uuid primary key,
    vault       text not null,
    vault_kind  vault_kind not null,
    handle      text not null,
    label       text not null,
    purpose     text not null check (purpose in ('csca', 'document-signer', 'list-signer', 'identity', 'personal-data')),
    algorithm   text not null,
    witness     bytea not null default '',
    state       text not null default 'intended'
        check (state in ('intended', 'live', 'retired', 'destroying', 'destroyed')),
    intended_at timestamptz not null default now(),
    half_of     uuid unique references vault_keys
);
create unique index on vault_keys (vault, handle) where state <> 'destroyed';
create unique index one_purpose_for_a_key on vault_keys (sha256(witness))
    where state in ('live', 'retired') and half_of is null;
create unique index one_own_key_of_a_kind on vault_keys (purpose)
    where purpose in ('identity', 'personal-data') and state = 'live';

-- access

-- Somebody who was invited, or whose credentials were reset, is not enrolled and cannot sign in.
create table people (
    id              uuid primary key,
    name            text not null unique,
    roles           text[] not null check (roles <@ '{officer,administrator,auditor,operator,clerk}'),
    password_hash   text,
    second_factor   bytea,
    enrolled_at     timestamptz,
    provider_subject text unique,
    failed_attempts int not null default 0,
    last_attempt_at timestamptz,
    failed_codes    int not null default 0,
    last_code_at    timestamptz,
    last_code_step  bigint not null default 0,
    created_at      timestamptz not null,
    disabled_at     timestamptz,
    check (num_nonnulls(password_hash, provider_subject) = num_nonnulls(enrolled_at)),
    constraint no_provider_makes_an_officer check (provider_subject is null or 'officer' <> all (roles)),
    constraint officers_have_a_second_factor
        check (enrolled_at is null or 'officer' <> all (roles) or second_factor is not null)
);

create table invitation_parts (
    person_id   uuid not null references people,
    holder_id   uuid not null references people,
    secret_hash sha256,
    expires_at  timestamptz not null,
    primary key (person_id, holder_id),
    check (person_id <> holder_id)
);

-- A session holds only for the credentials that opened it, which enrolled_at names.
create table sessions (
    id            uuid primary key,
    person_id     uuid not null references people,
    enrolled_at   timestamptz not null,
    secret_hash   sha256 not null unique,
    second_factor bytea,
    way           text not null check (way in ('api', 'console', 'provider')),
    expires_at    timestamptz not null,
    idle_at       timestamptz,
    check ((way = 'api') = (idle_at is null)),
    constraint no_provider_confers_approval check (way <> 'provider' or second_factor is null)
);

create table recovery_codes (
    person_id   uuid primary key references people,
    secret_hash sha256 not null unique
);

-- A part lasts no longer than the code that vouched with it.
create table recovery_parts (
    person_id   uuid not null references people,
    holder_id   uuid not null references recovery_codes on delete cascade,
    secret_hash sha256 not null,
    vouched_at  timestamptz not null,
    primary key (person_id, holder_id)
);

create table facilities (
    id         uuid primary key,
    name       text not null unique,
    created_at timestamptz not null
);

-- The last addresses from which a person gave the right password. Each has its own count of wrong ones.
create table sign_in_places (
    person_id       uuid not null references people,
    address         text not null,
    signed_in_at    timestamptz not null,
    failed_attempts int not null default 0,
    last_attempt_at timestamptz,
    primary key (person_id, address)
);

create table api_tokens (
    id          uuid primary key,
    name        text not null,
    facility_id uuid not null references facilities,
    roles       text[] not null check (roles <@ '{submitter,courier,agent,importer,inspector,monitor}'),
    secret_hash sha256 unique,
    created_at  timestamptz not null,
    expires_at  timestamptz not null,
    revoked_at  timestamptz,
    -- A certificate is public, so its hash must never be looked up as a secret's.
    certificate_hash    sha256,
    certificate_subject text,
    check ((secret_hash is null) <> (certificate_hash is null) and (certificate_hash is null) = (certificate_subject is null))
);
create unique index on api_tokens (certificate_hash) where revoked_at is null;

-- The owner is a person or a facility.
create table idempotency_keys (
    owner       uuid not null,
    key         text not null,
    fingerprint sha256 not null,
    created_id  uuid not null,
    primary key (owner, key)
);

-- approval

create table ceremonies (
    id               uuid primary key,
    kind             text not null,
    summary          text not null,
    content          text not null,
    digest           text not null,
    requested_by     uuid not null references people,
    requested_at     timestamptz not null,
    expires_at       timestamptz not null,
    state            text not null default 'open' check (state in ('open', 'executed', 'rejected')),
    -- Until it is closed, the policy in force decides.
    approvals_needed int,
    closed_at        timestamptz,
    result           uuid,
    produced         text[] not null default '{}',
    note             text,
    fence            int not null default 0,
    leased_until     timestamptz,
    unique (id, requested_by),
    check ((state = 'executed') = (result is not null)),
    check ((state = 'open') = (closed_at is null))
);

create table approvals (
    id           bigint generated always as identity primary key,
    ceremony_id  uuid not null,
    requested_by uuid not null,
    person_id    uuid not null references people,
    digest       text not null,
    approved_at  timestamptz not null,
    foreign key (ceremony_id, requested_by) references ceremonies (id, requested_by),
    constraint nobody_approves_their_own check (person_id <> requested_by)
);
create index on approvals (ceremony_id);

alter table restorations add foreign key (ceremony_id) references ceremonies;

-- exchange

create table exchange_messages (
    id       bigint generated always as identity primary key,
    for_csca boolean not null,
    body     text not null,
    sent_at  timestamptz not null
);

create table peers (
    id          uuid primary key,
    name        text not null,
    fingerprint text not null unique,
    roles       text[] not null,
    received    int not null default 0,
    -- After a restore, the files for it are numbered from beyond this.
    passed      int not null default 0,
    unpaired    boolean not null default false
);
create unique index on peers (name) where not unpaired;

create table exchange_files (
    id       uuid primary key,
    peer_id  uuid not null references peers,
    number   int not null check (number > 0),
    messages int not null,
    encoded  bytea not null,
    unique (peer_id, number)
);

create table exchange_deliveries (
    peer_id    uuid not null references peers,
    message_id bigint not null references exchange_messages,
    primary key (peer_id, message_id)
);

-- csca

-- An earlier generation that was adopted has no key.
create table csca_keys (
    id           uuid primary key,
    line         csca_line not null,
    generation   int not null check (generation > 0),
    key_id       uuid unique references vault_keys,
    root_id      uuid not null unique,
    link_id      uuid unique,
    waivers      text[] not null,
    backed_up_at timestamptz,
    notified_at  timestamptz,
    activated_at timestamptz,
    unique (line, generation)
);

create table csca_certificates (
    id             uuid primary key,
    -- A root is stored before the key that it belongs to.
    issuer_id      uuid not null references csca_keys deferrable initially deferred,
    profile        text not null
        check (profile in ('root', 'link', 'document-signer', 'master-list-signer', 'deviation-list-signer')),
    serial         text not null,
    key_identifier text not null,
    -- The key identifiers that a composite's halves would have by themselves.
    halves         text[] not null,
    not_after      timestamptz not null,
    encoded        bytea not null,
    adopted        boolean not null,
    ceremony_id    uuid not null references ceremonies
);
create index on csca_certificates (key_identifier);
create unique index one_use_of_a_serial on csca_certificates (serial) where not adopted;
create unique index one_certificate_for_a_key on csca_certificates (key_identifier)
    where profile <> 'link' and not adopted;

alter table csca_keys
    add foreign key (root_id) references csca_certificates,
    add foreign key (link_id) references csca_certificates;

create table csca_requests (
    id             uuid primary key,
    origin         text not null,
    csr            bytea not null,
    key_identifier text not null,
    wishes         text not null,
    declined       boolean not null default false,
    received_at    timestamptz not null
);

create table standing_approvals (
    id        uuid primary key references ceremonies,
    bounds    text not null,
    most      int not null,
    until     timestamptz not null,
    used      int not null default 0 check (used <= most),
    withdrawn boolean not null default false
);

-- By serial, since an adopted CRL may list certificates that were not handed over.
create table csca_revocations (
    line        csca_line not null,
    serial      text not null,
    revoked_at  timestamptz not null,
    ceremony_id uuid not null references ceremonies,
    primary key (line, serial)
);

create table csca_crls (
    id          uuid primary key,
    line        csca_line not null,
    number      bigint not null check (number >= 0),
    issuer_id   uuid not null references csca_keys,
    entries     int not null,
    this_update timestamptz not null,
    next_update timestamptz not null,
    encoded     bytea not null,
    unique (line, number)
);

-- The highest number that a CRL bore which a restore has made the database forget.
create table csca_crl_floors (
    line   csca_line primary key,
    number bigint not null
);

-- signer

create table signer_anchors (
    fingerprint text primary key,
    line        csca_line not null,
    serial      text not null,
    encoded     bytea not null
);

create table signer_crls (
    line        csca_line primary key,
    this_update timestamptz not null,
    number      numeric not null,
    encoded     bytea not null
);

create table rotations (
    id            uuid primary key,
    specification text not null,
    stock         int not null check (stock >= 0),
    made          int not null default 0,
    stopped       boolean not null default false
);

create sequence signer_installations;

-- installed gives the order in which the signers got their certificates.
create table document_signers (
    id              uuid primary key,
    facility_id     uuid not null references facilities,
    line            csca_line not null,
    key_id          uuid not null unique references vault_keys,
    key_identifier  text not null unique,
    rotation_id     uuid references rotations,
    csr             bytea,
    certificate     bytea,
    fingerprint     text,
    serial          text,
    issuer          text references signer_anchors,
    signs_from      timestamptz,
    signs_until     timestamptz,
    installed       bigint,
    signature_limit bigint not null check (signature_limit > 0),
    reserved        bigint not null,
    suspended       boolean not null default false,
    revoked         boolean not null default false,
    check (certificate is null or num_nulls(fingerprint, serial, issuer, signs_from, signs_until) = 0),
    constraint never_past_its_limit check (reserved between 0 and signature_limit)
);
create index on document_signers (facility_id, signs_until);

create table mode_rules (
    position       int generated always as identity primary key,
    ceremony_id    uuid not null unique references ceremonies,
    mode           mode not null,
    effective_from date not null,
    facility       text references facilities (name),
    document_type  text
);

-- store

create domain hex as text collate "C";

-- Whoever changes the store locks this row first, and renews the version last.
create table store_state (
    only_row boolean primary key default true check (only_row),
    version  uuid not null default gen_random_uuid()
);
insert into store_state default values;

create table store_imports (
    id          uuid primary key,
    sha256      hex not null unique,
    name        text not null,
    actor       text not null,
    imported_at timestamptz not null,
    report      text not null
);

-- A file that was tried, and waits for a person to import it.
create table store_previews (
    id         uuid primary key,
    offered_at timestamptz not null,
    preview    text not null
);

create table store_preview_parts (
    preview_id uuid not null references store_previews on delete cascade,
    place      int not null,
    content    bytea storage external not null,
    primary key (preview_id, place)
);

-- A hint is a short digest of a name or a key identifier. An anchor is a CSCA key with its country, and signed_by holds
-- those under which the signature is valid, trusted or not. The import is the first to bring it, and is recorded last.
create table store_certificates (
    fingerprint    hex primary key,
    kind           text not null
        check (kind in ('root', 'link', 'document-signer', 'master-list-signer', 'deviation-list-signer')),
    country        text collate "C" not null,
    serial         hex not null,
    issuer_hint    hex not null,
    authority_hint hex not null,
    key_hint       hex not null,
    anchor         text,
    signed_by      text[] not null,
    findings       text[] not null,
    origin         text not null check (origin in ('list', 'loose', 'own', 'own-revoked')),
    own_line       csca_line,
    import_id      uuid,
    subject        text not null,
    encoded        bytea not null,
    check ((anchor is not null) = (kind in ('root', 'link'))),
    check ((own_line is not null) = (origin in ('own', 'own-revoked')))
);
-- Keys and signatures do not compress.
alter table store_certificates set (toast_tuple_target = 8160);
create index on store_certificates (country, fingerprint);
create index on store_certificates (country, fingerprint) where kind <> 'document-signer';
create index on store_certificates (issuer_hint, serial);
create index on store_certificates (authority_hint);
create index on store_certificates (key_hint);
create index on store_certificates (serial) where own_line is not null;

create table store_crls (
    fingerprint    hex primary key,
    position       bigint generated always as identity unique,
    country        text not null,
    issuer         text not null,
    issuer_hint    hex not null,
    authority_hint hex not null,
    number         numeric,
    this_update    timestamptz not null,
    next_update    timestamptz,
    serials        text[] not null,
    signed_by      text[] not null,
    findings       text[] not null,
    own_line       csca_line,
    import_id      uuid references store_imports deferrable initially deferred,
    encoded        bytea not null
);
create index on store_crls (country);

-- A fault is why the list can never count.
create table store_lists (
    fingerprint  hex primary key,
    position     bigint generated always as identity unique,
    kind         text not null check (kind in ('masterlist', 'deviationlist')),
    country      text not null,
    issuer       text not null,
    signer       hex references store_certificates,
    signed_at    timestamptz,
    fault        text,
    warnings     text[] not null,
    certificates int not null,
    countries    int not null,
    members      text[] not null,
    findings     text[] not null,
    own_line     csca_line,
    import_id    uuid references store_imports deferrable initially deferred,
    encoded      bytea storage external not null
);

-- The files that held a root or a link on its own.
create table store_sightings (
    fingerprint hex not null references store_certificates,
    import_id   uuid not null references store_imports deferrable initially deferred,
    primary key (fingerprint, import_id)
);

create table trust_decisions (
    position    bigint generated always as identity primary key,
    kind        text not null check (kind in ('confirmed', 'accepted', 'distrusted')),
    subject     hex not null,
    list        hex references store_lists,
    reason      text,
    officers    text[] not null,
    decided_at  timestamptz not null,
    ceremony_id uuid not null references ceremonies,
    constraint nobody_decides_alone check (cardinality(officers) >= 2),
    check ((kind = 'accepted') = (list is not null)),
    check ((kind = 'distrusted') = (reason is not null))
);
create trigger append_only before update or delete or truncate on trust_decisions
    for each statement execute function refuse_change();

create table trust_requirements (
    country           text primary key check (country ~ '^[A-Z]{2}$'),
    post_quantum_from date not null
);

create table crl_sources (
    id           uuid primary key,
    url          text not null,
    every_hours  int not null check (every_hours > 0),
    approved_by  text not null,
    approved_at  timestamptz not null,
    attempted_at timestamptz,
    fetched_at   timestamptz,
    crl          hex references store_crls,
    problem      text
);
create unique index on crl_sources (md5(url));

-- pkd

create domain list_kind as text check (value in ('master-list', 'deviation-list'));
create domain list_edition as text check (value in ('conformant', 'complete'));

create table list_rotations (
    id      uuid primary key,
    rule    text not null,
    made    int not null default 0,
    stopped boolean not null default false
);

create table list_signers (
    id             uuid primary key,
    kind           list_kind not null,
    line           csca_line not null,
    key_id         uuid not null unique references vault_keys,
    key_identifier text not null unique,
    csr            bytea not null,
    certificate    bytea,
    rotation_id    uuid references list_rotations,
    planned_from   timestamptz,
    planned_until  timestamptz,
    check (num_nulls(rotation_id, planned_from, planned_until) in (0, 3))
);

create table signed_lists (
    id          uuid primary key,
    kind        list_kind not null,
    edition     list_edition not null,
    signer_id   uuid not null references list_signers,
    signed_at   timestamptz not null,
    entries     int not null,
    fingerprint text not null,
    encoded     bytea not null,
    plan        text not null,
    ceremony_id uuid not null references ceremonies,
    unique (ceremony_id, edition)
);

create table directories (
    id              uuid primary key,
    name            text not null unique,
    url             text not null,
    base            text not null,
    bind_dn         text not null,
    trust           bytea,
    sealed_password bytea not null,
    edition         list_edition not null,
    reach           text not null check (reach in ('own', 'trusted')),
    queued_version  uuid,
    failures        int not null default 0,
    retry_at        timestamptz,
    error           text,
    delivered_at    timestamptz,
    unique (url, base)
);

-- What a directory holds once its queue is empty. Name and content are hashes.
create table directory_entries (
    directory_id uuid not null references directories on delete cascade,
    name         uuid not null,
    dn           text not null,
    container    boolean not null,
    content      uuid not null,
    primary key (directory_id, name)
);

-- A change without LDIF deletes its entry. One with a refusal is set aside.
create table directory_changes (
    position     bigint generated always as identity primary key,
    directory_id uuid not null references directories on delete cascade,
    name         uuid not null,
    dn           text not null,
    ldif         text,
    queued_at    timestamptz not null,
    refusal      text
);

create index on directory_changes (directory_id, position);
create index on directory_changes (directory_id, name) where refusal is not null;

-- document

-- An installation serves one state, so code and number identify a document.
create table documents (
    id              uuid primary key,
    facility_id     uuid not null references facilities,
    code            text not null,
    number          text,
    expiry          date,
    digest          text not null,
    hashes          bytea not null,
    identity        sha256 not null,
    lds_version     text not null,
    unicode_version text not null,
    mode            mode not null,
    -- Only a replacement has a later edition. The document that it replaces is void.
    edition         int not null default 1 check (edition = 1 or replaces is not null),
    replaces        uuid references documents,
    unique (identity, edition),
    unique (number, code, edition)
);
create unique index on documents (replaces) where replaces is not null;

-- What the security objects of many documents have in common, certificates included: EF.SOD and after it any EF.SOD2,
-- with zeros in the blanks. A blank is three numbers: where it is, where its bytes begin in documents.hashes ||
-- security_objects.filling, and how many they are. Places count from 0.
create table sod_frames (
    id             uuid primary key,
    bytes          bytea not null,
    blanks         int[] not null check (cardinality(blanks) % 3 = 0),
    second_file_at int
);

-- Three rows of this size fill a page, and one with an ML-DSA-44 signature is a little smaller.
create table security_objects (
    document_id      uuid primary key references documents,
    signer_id        uuid not null references document_signers,
    frame_id         uuid not null references sod_frames,
    signed_at        timestamptz not null,
    second_signer_id uuid references document_signers,
    sha256           sha256 not null,
    second_sha256    sha256,
    -- Signatures do not compress.
    filling          bytea storage external not null
) with (toast_tuple_target = 2712);
create index on security_objects (sha256);
create index on security_objects (second_sha256) where second_sha256 is not null;

-- signserver

create table signserver_workers (
    id                 uuid primary key,
    facility_id        uuid not null references facilities,
    name               text not null,
    number             int,
    digest             text not null,
    hashes_data_groups boolean not null,
    lds_version        text not null,
    unicode_version    text,
    document_code      text not null,
    unique (facility_id, number)
);
create unique index on signserver_workers (facility_id, lower(name));

-- batch

create table batches (
    id             uuid primary key,
    facility_id    uuid not null references facilities,
    kind           text not null check (kind in ('holders', 'hashes')),
    -- What the documents were checked against: a chip profile's name, and any figures of its own after a comma.
    chip           text not null,
    access         text not null check (access in ('pace', 'bac', 'both')),
    documents      int not null default 0,
    skipped        int not null default 0,
    signed         int not null default 0 check (signed between 0 and documents),
    control        text not null default 'running' check (control in ('running', 'paused', 'cancelled')),
    -- Low, normal and urgent.
    priority       smallint not null default 1 check (priority between 0 and 2),
    content_digest sha256,
    waiting_for    text,
    received_at    timestamptz not null,
    signed_at      timestamptz
);

create table batch_documents (
    batch_id    uuid not null references batches,
    position    int not null check (position > 0),
    document_id uuid not null unique references documents,
    primary key (batch_id, position)
);

-- The signed documents, counted in the transaction that stores them, so that no question of "how many" reads them all.
-- Signing only appends, and so waits for nobody. A chore merges the rows later.
create table signing_tallies (
    day              date not null,
    signer_id        uuid not null,
    second_signer_id uuid,
    batch_id         uuid,
    code             text not null,
    mode             mode not null,
    expiry           date,
    documents        bigint not null,
    merged           boolean not null default false
);

create unique index on signing_tallies (day, signer_id, second_signer_id, batch_id, code, mode, expiry)
    nulls not distinct where merged;
create index on signing_tallies (day) where not merged;

-- Its plan is kept, and one that was made while the tables were small must still look each document up.
create function tally_signing() returns trigger language plpgsql set enable_seqscan = off as $$
begin
    insert into signing_tallies (day, signer_id, second_signer_id, batch_id, code, mode, expiry, documents)
    select (s.signed_at at time zone 'UTC')::date, s.signer_id, s.second_signer_id, p.batch_id, d.code, d.mode, d.expiry, count(*)
    from stored s, lateral (select code, mode, expiry from documents where id = s.document_id limit 1) d
    left join lateral (select batch_id from batch_documents where document_id = s.document_id limit 1) p on true
    group by 1, 2, 3, 4, 5, 6, 7;
    return null;
end $$;

create trigger tally_signing after insert on security_objects
    referencing new table as stored for each statement execute function tally_signing();

create table facility_chips (
    facility_id uuid primary key references facilities,
    chip        text not null
);

-- One for each batch that was stored (under its id), refused or only checked.
create table batch_checks (
    id          uuid primary key,
    facility_id uuid not null references facilities,
    checked_at  timestamptz not null
);

-- Files between their preview and their sending, in pieces. Their key is only in the person's form.
create table batch_uploads (
    id          uuid not null,
    place       int not null,
    person_id   uuid not null references people,
    received_at timestamptz not null,
    encrypted   bytea storage external not null,
    primary key (id, place)
);

create table batch_errors (
    check_id   uuid not null references batch_checks on delete cascade,
    place      int not null,
    row_number int not null,
    field      text,
    message    text not null,
    primary key (check_id, place)
);

create table batch_keys (
    batch_id uuid primary key references batches,
    sealed   bytea not null
);

create table personal_data (
    document_id uuid primary key references documents,
    batch_id    uuid not null references batch_keys,
    encrypted   bytea storage external not null
);
create index on personal_data (batch_id);

-- sealing

create domain seal_suite as text check (value in ('post-quantum', 'classical'));

-- The secret key is encrypted under a key of its own, which the vault has sealed.
create table seal_keys (
    id           uuid primary key,
    facility_id  uuid not null references facilities,
    suite        seal_suite not null,
    fingerprint  text not null unique,
    certificate  text not null,
    sealed       bytea,
    encrypted    bytea,
    created_at   timestamptz not null,
    expires_at   timestamptz not null,
    destroyed_at timestamptz,
    check (num_nulls(sealed, encrypted) = case when destroyed_at is null then 0 else 2 end)
);

create table seal_senders (
    id            uuid primary key,
    name          text not null,
    facility_id   uuid not null references facilities,
    suite         seal_suite not null,
    fingerprint   text not null,
    certificate   text not null,
    registered_at timestamptz not null,
    expires_at    timestamptz,
    revoked_at    timestamptz,
    unique (facility_id, fingerprint)
);

create table sealed_batches (
    batch_id       uuid primary key references batches,
    sender_id      uuid not null references seal_senders,
    recipient      text not null references seal_keys (fingerprint),
    content_sha256 sha256 not null,
    labels         text not null,
    signed_at      timestamptz not null,
    constraint a_replay_is_no_new_batch unique (sender_id, content_sha256, labels)
);

-- encoding

create table agents (
    id          uuid primary key,
    facility_id uuid not null references facilities,
    journal     uuid not null,
    name        text not null,
    enrolled_at timestamptz not null,
    heard_at    timestamptz not null default now(),
    stopped     boolean not null default false,
    unique (facility_id, journal)
);

create table agent_encoders (
    agent_id uuid not null references agents,
    name     text not null,
    kind     text not null,
    profile  text,
    fault    text,
    primary key (agent_id, name)
);

create table encodings (
    document_id  uuid primary key references security_objects,
    signer_ids   uuid[] not null,
    batch_id     uuid not null references batches,
    facility_id  uuid not null references facilities,
    state        text not null default 'waiting'
        check (state in ('waiting', 'taken', 'destroyed', 'encoded', 'remade', 'void', 'cancelled', 'purged')),
    fence        int not null default 0,
    claim_id     uuid,
    token_id     uuid references api_tokens,
    agent_id     uuid references agents,
    leased_until timestamptz,
    objection    text
);
create index on encodings (batch_id, document_id) where state = 'waiting';
create index on encodings (batch_id) where state in ('taken', 'destroyed');
create index on encodings (batch_id) where objection is not null;
create index on encodings (claim_id) where state = 'waiting' and claim_id is not null;
create index on encodings (agent_id) where state = 'waiting' and agent_id is not null;
create index on encodings (batch_id);
create index on encodings (document_id) where state in ('void', 'cancelled', 'purged');

create table chips (
    id          uuid primary key,
    document_id uuid not null references encodings,
    fence       int not null,
    agent       text not null,
    agent_id    uuid references agents,
    encoder     text not null,
    serial      text,
    state       text not null default 'writing'
        check (state in ('writing', 'in-doubt', 'encoded', 'unverified', 'spoiled', 'destroyed')),
    reason      text,
    disputed    boolean not null default false check (state = 'destroyed' or not disputed),
    begun_at    timestamptz not null,
    due_by      timestamptz not null,
    unique (document_id, fence)
);
create unique index one_live_chip on chips (document_id) where state <> 'destroyed';
create index on chips (id) where state in ('writing', 'in-doubt', 'spoiled') or disputed;

-- How many chips of each encoder have come to an end, kept as the signed documents are. A rejected one is taken off again.
create table chip_tallies (
    agent_id uuid not null,
    encoder  text not null,
    state    text not null,
    chips    bigint not null,
    merged   boolean not null default false
);

create unique index on chip_tallies (agent_id, encoder, state) where merged;

create function tally_chip() returns trigger language plpgsql as $$
begin
    insert into chip_tallies (agent_id, encoder, state, chips)
    select new.agent_id, new.encoder, state, chips from (values (old.state, -1), (new.state, 1)) as change (state, chips)
    where state in ('encoded', 'unverified', 'destroyed');
    return null;
end $$;

create trigger tally_chip after update of state on chips
    for each row when (old.state <> new.state and new.agent_id is not null) execute function tally_chip();

-- Where the same signed document only gets another chip, it is its own replacement.
create table remakes (
    id             uuid primary key,
    document_id    uuid not null references documents,
    replacement_id uuid not null references documents,
    batch_id       uuid references batches,
    position       int,
    reason         text,
    made_at        timestamptz not null,
    check ((batch_id is null) = (position is null))
);
create unique index one_replacement on remakes (document_id) where replacement_id <> document_id;
create index on remakes (replacement_id);
create index on remakes (batch_id, position);

-- webhook

-- The vault has sealed its secret.
create table webhooks (
    id          uuid primary key,
    facility_id uuid not null references facilities,
    url         text not null,
    sealed      bytea not null,
    created_at  timestamptz not null,
    removed_at  timestamptz
);

create table webhook_deliveries (
    id           uuid primary key,
    webhook_id   uuid not null references webhooks,
    type         text not null,
    batch_id     uuid references batches,
    data         text not null,
    created_at   timestamptz not null,
    attempts     int not null default 0,
    failure      text,
    delivered_at timestamptz
);
create index on webhook_deliveries (webhook_id, id);
create index on webhook_deliveries (batch_id);

-- What was signed or recorded is never changed.

do $$
declare
    name text;
begin
    foreach name in array array[
        'audit_records', 'audit_chain', 'audit_checkpoints', 'approvals', 'exchange_messages', 'exchange_files',
        'csca_certificates', 'csca_revocations', 'csca_crls', 'mode_rules', 'signed_lists', 'documents', 'sod_frames',
        'security_objects', 'remakes']
    loop
        execute format(
            'create trigger append_only before update or delete or truncate on %I
             for each statement execute function refuse_change()', name);
    end loop;
end $$;
