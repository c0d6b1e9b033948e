name: Ackcheck
description: Proves whether a queue consumer loses or repeats work, and uploads the findings.

inputs:
  targets:
    description: Target files, or folders to search for them, one on each line.
    default: .
  options:
    description: More for ackcheck run, one word on each line, such as --oracle=V291,V292.
    default: ""
  out:
    description: Where the results go.
    default: ackcheck-results
  name:
    description: The artifact's name and the SARIF's category. Give each use in a workflow its own.
    default: ackcheck
  sarif:
    description: Whether to upload to code scanning, which takes the permission security-events write.
    default: "true"

outputs:
  exit-code:
    description: That of ackcheck run.
    value: ${{ steps.run.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: run
      shell: bash
      env:
        TARGETS: ${{ inputs.targets }}
        OPTIONS: ${{ inputs.options }}
        OUT: ${{ inputs.out }}
      run: |
        words=()
        while IFS= read -r word; do [ -z "$word" ] || words+=("$word"); done <<<"$OPTIONS"$'\n--\n'"$TARGETS"
        code=0
        "$GITHUB_ACTION_PATH/ackcheck" run "--out=$OUT" "${words[@]}" || code=$?
        echo "exit-code=$code" >>"$GITHUB_OUTPUT"
        if [ "$code" != 2 ] && [ -f "$OUT/summary.md" ]; then
          cat -- "$OUT/summary.md" >>"$GITHUB_STEP_SUMMARY"
          echo reported=true >>"$GITHUB_OUTPUT"
        fi
    - if: steps.run.outputs.reported == 'true'
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.name }}
        path: ${{ inputs.out }}
    - if: steps.run.outputs.reported == 'true' && inputs.sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ inputs.out }}/results.sarif
        category: ${{ inputs.name }}
    - shell: bash
      env:
        CODE: ${{ steps.run.outputs.exit-code }}
      run: exit "$CODE"
