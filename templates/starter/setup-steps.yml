      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install debatespec
        env:
          # A fork's pull request gets no variables, so keep the source between the quotes up to date.
          DEBATESPEC_SOURCE: ${{ vars.DEBATESPEC_SOURCE || '%SOURCE%' }}
        run: |
          if [ -z "$DEBATESPEC_SOURCE" ]; then
            echo "::error::debatespec is not on PyPI. In this workflow, write where pip can get it between the quotes after DEBATESPEC_SOURCE, as git+https://HOST/OWNER/REPOSITORY@COMMIT."
            exit 1
          fi
          python -m pip install -- "$DEBATESPEC_SOURCE"
      - name: Install what a PDF needs
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-liberation
