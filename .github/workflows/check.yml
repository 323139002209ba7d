name: Check and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      # ./check installs system packages only when it runs as root.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth dbus-x11 postgresql caddy fonts-dejavu-core fonts-dejavu-extra fonts-noto-core
      - run: ./check
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: tests/browser/test-results
      - name: Build the site for its address
        if: github.ref == 'refs/heads/main'
        env:
          SEABATTLE_RELAY_URL: ${{ vars.SEABATTLE_RELAY_URL || 'none' }}
          SEABATTLE_SITE_URL: ${{ vars.SEABATTLE_SITE_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
        run: |
          # shellcheck source=/dev/null
          . scripts/setup.sh
          trunk build --release --locked
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: check
    # The relay runs on any Linux whose C library is at least as new as the builder's.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: scripts/pack --server
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" seabattle-server.tar.gz --clobber
