# Extensions that this client does not implement. The run fails if one of them starts to pass.
client:
  - auth/dpop
  - auth/dpop-nonce
  - auth/enterprise-managed-authorization
  - auth/wif-jwt-bearer
  - sep-2640-client-no-prefetch
  - sep-2640-client-verify-digest
  - sep-2640-client-verify-frontmatter
  - sep-2640-client-verify-size
