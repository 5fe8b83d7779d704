# Extensions that this client does not implement. The run fails if one of them starts to pass.
client:
  - sep-2640-client-no-prefetch
  - sep-2640-client-verify-digest
  - sep-2640-client-verify-frontmatter
  - sep-2640-client-verify-size
