name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Use the oldest supported Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - run: .ci/run

  # The tests of the binary itself need Linux's tools, so these run the crates' tests and try it once.
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --workspace --exclude hedgerow
        if: runner.os != 'Linux'
      - run: cargo xtask dist
      - name: Make a maze, solve its picture and print a book
        run: |
          target/release/hedgerow generate -o maze.png
          target/release/hedgerow solve maze.png -o maze.png
          target/release/hedgerow book -o book.pdf
      - uses: actions/upload-artifact@v7
        with:
          name: hedgerow-${{ runner.os }}
          path: target/dist/*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: hedgerow-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

  publish-page:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site, with its licences
        env:
          HEDGEROW_SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          cargo xtask dist
          mv target/dist/*/site site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
