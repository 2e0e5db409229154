extends: [recommended-strict]
apis:
  daicho:
    root: spec/openapi.json
