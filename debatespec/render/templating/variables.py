"""What a template sees: the typed `account`, and beside it the variables of the first release."""

from debatespec.account import account_of
from debatespec.render.templating.released_variables import Facts as Facts
from debatespec.render.templating.released_variables import released_variables
from debatespec.render.templating.released_variables import vote as vote
from debatespec.result import Result


def facts(result: Result) -> Facts:
    account = account_of(result)
    return released_variables(result, account) | {"account": account}
