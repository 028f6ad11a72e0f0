name: Linux tools
description: Installs the sandbox and Redis on an Ubuntu runner

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq bubblewrap redis-server
        # Ubuntu keeps from ordinary users the namespaces that bubblewrap needs.
        sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
