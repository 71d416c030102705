          changes=$(mktemp)
          debatespec diff HEAD^1 > "$changes"
          # GitHub discards a summary that is larger than 1 MiB.
          if [ "$(wc -c < "$changes")" -gt 1000000 ]; then
            head -c 1000000 "$changes" | sed '$d' >> "$GITHUB_STEP_SUMMARY"
            printf '\nThe rest is too long for this page. Run debatespec diff to see it all.\n' >> "$GITHUB_STEP_SUMMARY"
          else
            cat "$changes" >> "$GITHUB_STEP_SUMMARY"
          fi
