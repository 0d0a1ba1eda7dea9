apiVersion: v2
name: chancery
description: The open back office for passport issuing, with an external PostgreSQL and a network HSM
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
