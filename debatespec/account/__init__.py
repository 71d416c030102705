"""What every output says about a result, worded once. `account_of` builds it, and `model` describes it."""

import weakref

from debatespec.account.builder import build_account
from debatespec.account.model import Account as Account
from debatespec.result import Result

# By identity, because a Result holds lists and so has no hash.
_accounts: dict[int, Account] = {}


def account_of(result: Result) -> Account:
    if id(result) not in _accounts:
        _accounts[id(result)] = build_account(result)
        weakref.finalize(result, _accounts.pop, id(result), None)
    return _accounts[id(result)]
