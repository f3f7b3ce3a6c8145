#!/bin/sh
# What npm runs in its own clone on `npm install git+…`. pnpm runs it on every install, needlessly.
set -eu
case "${npm_execpath:-}" in
*npm-cli.js) ;;
*) exit 0 ;;
esac

# npm has filled node_modules its own way, and with CI set pnpm replaces that without asking.
export CI=true
./pnpmw install --frozen-lockfile --ignore-scripts --filter a2a --filter '@a2a/*'
./pnpmw --config.verify-deps-before-run=false pack:git
