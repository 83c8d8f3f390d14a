version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]

  - package-ecosystem: npm
    directory: /web
    schedule:
      interval: monthly
    # What ships to players gets a pull request of its own.
    groups:
      npm-tools:
        dependency-type: development

  - package-ecosystem: uv
    directory: /tests
    schedule:
      interval: monthly
    groups:
      test-tools:
        patterns: ["*"]

  - package-ecosystem: pip
    directories: [/, /web/bundle]
    # From the root it would also find the lock that uv wrote.
    exclude-paths: ["tests/**"]
    schedule:
      interval: monthly
    groups:
      build-tools:
        patterns: ["*"]
        exclude-patterns: [micropip]
