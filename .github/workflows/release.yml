# Keeps a pull request open that applies the changesets. Merging it releases the new version on GitHub,
# with its tarballs. Nothing goes to npm, where the @a2a scope is someone else's.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  version:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: ./pnpmw install --frozen-lockfile
      - uses: changesets/action@v2

  release:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: ./pnpmw install --frozen-lockfile && ./pnpmw pack:all
      - name: Release this version, if it is new
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node -p 'require("./packages/core/package.json").version')"
          if [ "$tag" != v0.0.0 ] && ! gh release view "$tag" >/dev/null 2>&1; then
            gh release create "$tag" tarballs/*.tgz --target "$GITHUB_SHA" \
              --notes "The CHANGELOG.md of each package has its changes, and docs/installing.md says how to install."
          fi
