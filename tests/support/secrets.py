"""Made-up secrets. Each is put together here, so that no scanner takes this file for a leak."""

import base64
import string

_LETTERS = string.ascii_letters + string.digits


def made_up(pick):
    """Each secret as a text would hold it, with the part that must not get out."""

    def some(length, letters=_LETTERS):
        return "".join(pick.choices(letters, k=length))

    tokens = [
        "sk-ant-" + f"api03-{some(40)}-{some(20)}",
        "sk-" + f"proj-{some(48)}",
        "sk-" + some(48),
        "sk-or-" + f"v1-{some(64, '0123456789abcdef')}",
        "AI" + f"za{some(35)}",
        "pplx-" + some(48),
        "ghp" + f"_{some(36)}",
        "github" + f"_pat_{some(22)}_{some(59)}",
        "glpat" + f"-{some(20)}",
        "xoxb" + f"-{some(12, string.digits)}-{some(24)}",
        "AK" + f"IA{some(16, string.ascii_uppercase + '234567')}",
        "sk" + f"_live_{some(24)}",
        "hf" + f"_{some(34)}",
        "npm" + f"_{some(36)}",
        "ey" + f"J{some(20)}.eyJ{some(30)}.{some(43)}",
    ]
    password, key = some(14), base64.b64encode(pick.randbytes(48)).decode()
    return [
        *((token, token[-16:]) for token in tokens),
        (f"postgres://billing:{password}@db.internal:5432/orders", password),
        (
            "-----BEGIN RSA " + f"PRIVATE KEY-----\n{key}\n{key[::-1]}\n-----END RSA " + "PRIVATE KEY-----",
            key[:20],
        ),
    ]
