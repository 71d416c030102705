"""Secrets are masked, and nothing else is. All of them are made up."""

import json
import random

import pytest

from debatespec.base.secrets import is_secrets_file, keys_of_this_run, masked
from debatespec.sources.readers import PLAIN_TEXT, reader_for
from tests.support.command import REPOSITORY, SAMPLES
from tests.support.secrets import made_up

SETTINGS = [
    "{}",
    "TOKEN={}",
    'key: "{}"',
    "Use {} for now.",
    "({})",
    "`{}`",
    "鍵は{}です",
    "a\\n{}",
    "x={}&y=1",
]


@pytest.mark.parametrize("seed", range(20))
def test_a_secret_is_masked_wherever_it_stands_and_lines_keep_their_numbers(seed):
    pick = random.Random(seed)
    for written, secret in made_up(pick):
        for text in (
            f"Before\n{pick.choice(SETTINGS).format(written)}\nAfter",
            json.dumps({"Before": written}),
        ):
            result = masked(text)
            assert secret not in result and "[secret: " in result and "Before" in result, text
            assert result.count("\n") == text.count("\n") and masked(result) == result


@pytest.mark.parametrize("width", [12, 30, 55])
def test_a_token_that_a_page_wraps_is_masked_whole(width):
    token = made_up(random.Random(3))[0][0]
    lines = [token[start : start + width] for start in range(0, len(token), width)]
    blank = "\n" * (len(lines) - 1)
    assert masked("Key " + "\n".join([*lines, "Thanks"])) == f"Key [secret: Anthropic key]{blank}\nThanks"
    assert masked(f"{token}\nkey2Of=1") == "[secret: Anthropic key]\nkey2Of=1"


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("redis://:s3cr3t@cache", "redis://:[secret: password]@cache"),
        ("amqp://app:p@ss:w0rd@10.0.0.1/x", "amqp://app:[secret: password]@10.0.0.1/x"),
        ("https://ci:a%2Fb@git.example/r.git", "https://ci:[secret: password]@git.example/r.git"),
    ],
)
def test_only_the_password_of_a_url_is_masked(url, shown):
    assert masked(url) == shown


@pytest.mark.parametrize(
    "text",
    [
        "The password is {}.",
        "The admin password for the staging box is now {}, so use that.",
        "Password: {}",
        "**Password:** `{}`",
        "export DB_PASSWORD={}\nmake",
        '{{"user": "app", "password": "{}"}}',
        "connect(user='app', passwd='{}')",
        "(the wifi passphrase was “{}”)",
    ],
)
@pytest.mark.parametrize("password", ["hunter-2-x9", "Password123!", "Tr0ub4dor&3", "9xKq.72mZ"])
def test_a_password_after_its_name_is_masked(text, password):
    shown = text.format("[secret: password]")
    assert masked(text.format(password)) == shown == masked(shown)
    assert masked(json.dumps(text.format(password), ensure_ascii=False)) == json.dumps(
        shown, ensure_ascii=False
    )


@pytest.mark.parametrize(
    "prose",
    [
        "The password is required. The password is 12-character at least. Password: argon2id-hashed",
        "The password for each account is SHA256-hashed, and password hashing is scrypt64.",
        "password = form.password1; password = new_password2; password = b64decode(stored)",
        "password: ${DB_PASSWORD_2}, password = $2b$10$abcdefgh, password=os.environ['PASS_2024']",
        "The password policy needs a secret token, rotated each month.",
        "A risk-adjusted-return-on-capital-measure and task-0123456789abcdefghijklmnop.",
        "Use sk-learn, or sk-ant-... as your key, such as sk-ant-api03-xxxxxxxxxxxxxxxxxxxxxxxx.",
        "postgres://user:password@host, postgres://app:${DB_PASSWORD}@db and https://host:8080/a@b",
        "Commit 3e822d2f0c1b4a7d9e8f6a5b4c3d2e1f0a9b8c7d, id 123e4567-e89b-12d3-a456-426614174000.",
        "ASIA PACIFIC, hf_hub_download and npm_config_registry_for_the_whole_company_in_one_place",
        'if line.startswith("-----BEGIN PRIVATE KEY-----"):\n    return True',
    ],
)
def test_prose_and_code_are_left_alone(prose):
    assert masked(prose) == prose


def test_our_own_docs_are_left_alone():
    pages = [*REPOSITORY.glob("*.md"), *(REPOSITORY / "docs").rglob("*.md")]
    assert len(pages) > 10
    assert [page.name for page in pages if masked(text := page.read_text("utf-8")) != text] == []


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the third-party samples")
def test_the_sample_documents_are_left_alone():
    files = [path for path in (SAMPLES / "documents").rglob("*.*") if path.suffix not in (".png", ".dotx")]
    assert len(files) > 30
    for path in files:
        reader, data = reader_for(path.name), path.read_bytes()
        text = data.decode(errors="replace")
        if reader is not PLAIN_TEXT and path.parent.name == "context":
            text = reader.read(path.name, text if reader.takes_text else data).text
        assert masked(text) == text, path.name


def test_a_placeholder_in_a_keys_variable_is_no_key(monkeypatch):
    for name, value in {
        "A_API_KEY": "not-needed",
        "B_API_KEY": "ollama",
        "C_API_KEY": "q7Hx92Lm",
        "MINE": "k3y-0f-0urs",
    }.items():
        monkeypatch.setenv(name, value)
    keys = keys_of_this_run(["MINE"])
    assert (
        masked("not-needed ollama q7Hx92Lm k3y-0f-0urs", keys)
        == "not-needed ollama [secret: key] [secret: key]"
    )


SECRETS_FILES = """secrets.yaml Secrets.YML secrets.prod.json app-secrets.toml env.production
.env.local prod.env
prod.tfvars a.auto.tfvars.json terraform.tfstate terraform.tfstate.backup kubeconfig kubeconfig.yaml
credentials credentials.csv ci_accessKeys.csv client_secret_1.json service-account.json
.kube/config secrets.yaml.bak .env~ id_ed25519 tls.key vault.kdbx .docker/config.json"""
OTHER_FILES = """secrets.py secrets.md secrets.example.yaml .env.example prod.tfvars.sample env.py env.md
credentials.go kubeconfig.md environment.yaml id_ed25519.pub config.json secretary.txt"""


def test_files_of_secrets_are_known_by_their_names():
    assert [name for name in SECRETS_FILES.split() if not is_secrets_file(f"ops/{name}")] == []
    assert [name for name in OTHER_FILES.split() if is_secrets_file(f"ops/{name}")] == []
