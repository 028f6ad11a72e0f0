name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    # Nothing is published until the repository's owner sets this variable.
    if: vars.RELEASES_ENABLED == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: ./.github/actions/linux-tools
      - run: npm run test:release
      - run: npm run build

      - name: Open the pull request for new versions, or publish them once it is merged
        id: changesets
        uses: changesets/action@v1
        with:
          version: npm run pnpm -- changeset version
          publish: npm run pnpm -- changeset publish
          title: Release new versions
          commit: Release new versions
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          # All is built. Packages are published side by side, and each `prepack` would rewrite what the others read.
          npm_config_ignore_scripts: "true"

      - name: Attach the wheel to its release
        if: contains(steps.changesets.outputs.publishedPackages, '"@agon/python"')
        run: |
          version=$(node --print 'require("./packages/python/package.json").version')
          wheel=$(npm run --silent wheel)
          gh release upload "@agon/python@$version" "$wheel"
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
