from tests.debates.conftest import team as team
