# Shared by the checks in this folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TREE='(S (NP (NNP Mary)) (VP (VBD opened) (NP (DT the) (NN door))) (. .))'
scratch=$(mktemp -d)
started=()

clean_up() {
  for pid in "${started[@]}"; do kill -KILL "$pid" 2>/dev/null || true; done
  wait 2>/dev/null
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "$0: $*" >&2
  exit 1
}

# need COMMAND PACKAGE...: installs Debian packages if a command is missing.
need() {
  command -v "$1" >/dev/null && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:2}"
}

# wait_for COMMAND...: tries for a minute.
wait_for() {
  for _ in $(seq 300); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.2
  done
  fail "timed out on: $*"
}

free_port() {
  node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(server.address().port)); server.close(); })'
}

# copy_checkout FOLDER: what a fresh clone would hold, with this checkout's edits and models.
copy_checkout() {
  mkdir -p "$1"
  git ls-files -z --cached --others --exclude-standard -- . ':!models' | tar --null -T - -c | tar -x -C "$1"
  cp -rL models "$1/models"
}

# expect_frames WHAT: standard input must hold the frame of $TREE.
expect_frames() {
  local reply
  reply=$(cat)
  [[ $reply == *'"open.01"'*'"ARG0"'*'"ARG1"'* ]] || fail "$1 gave: ${reply:0:500}"
}

# check_server PORT: labels a sentence, and a batch that needs a worker, and fetches the pages.
check_server() {
  local url=http://127.0.0.1:$1 page
  wait_for curl -f "$url/ready"
  curl -sS --data-binary "$TREE" "$url/v1/label?format=penn" | expect_frames "a sentence"
  for _ in $(seq 1000); do echo "$TREE"; done | curl -sS --data-binary @- "$url/v1/label?format=penn" | expect_frames "a batch"
  for page in / /playground/main.js /docs /docs/static/swagger-ui-bundle.js /openapi.json; do
    curl -fsS -o /dev/null "$url$page"
  done
}
