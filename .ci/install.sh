# Sourced by .ci/run: installs all that any test or check needs, and puts it on PATH.

# Each program, and the Debian package that has it.
missing=()
for pair in git:git c++:g++ make:make javac:default-jdk-headless bwrap:bubblewrap redis-server:redis-server chromium:chromium firefox-esr:firefox-esr; do
  command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
if [ ${#missing[@]} -gt 0 ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# conda_environment FOLDER PACKAGE...: makes it anew whenever the list of packages has changed.
conda_environment() {
  local folder=$1
  shift
  [ "$(cat "$folder/.packages" 2>/dev/null)" = "$*" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "Python, Node, Go, Rust and the linters come from conda-forge: install micromamba first." >&2
    exit 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
  echo "$*" >"$folder/.packages"
}

tools=${AGON_TOOLS:-$PWD/.cache/tools}
# Left to itself, the solver gives MoviePy an old ffmpeg that does not start.
conda_environment "$tools/python" python=3.11 numpy pip pytest gymnasium=1.2.3 stable-baselines3=2.7 pytorch-cpu moviepy \
  'ffmpeg>=7' 'ruff=0.16' 'mypy=2.3'
# The oldest and the newest Python that bots run on, with nothing but the standard library.
for version in 3.8 3.14; do
  conda_environment "$tools/python-$version" "python=$version"
  ln -sf "$tools/python-$version/bin/python$version" "$tools/python/bin/python$version"
done
conda_environment "$tools/actionlint" actionlint shellcheck
conda_environment "$tools/go" go-nocgo
export PATH="$tools/python/bin:$PATH:$tools/actionlint/bin:$tools/go/bin"
# The machine's own Rust is the better test, as it is likely to come from rustup.
if ! cargo --version >/dev/null 2>&1; then
  conda_environment "$tools/rust" rust
  export PATH="$tools/rust/bin:$PATH"
fi
unset VIRTUAL_ENV CONDA_PREFIX

# with_node MAJOR COMMAND...: runs it on that Node, which comes from conda-forge unless it is the machine's own.
with_node() {
  local major=$1 path=$PATH
  shift
  if [[ $(node --version) != "v$major."* ]]; then
    conda_environment "$tools/node-$major" "nodejs=$major"
    path="$tools/node-$major/bin:$PATH"
  fi
  echo "On Node $(PATH=$path node --version): $*"
  PATH=$path "$@"
}
