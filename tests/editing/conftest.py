import pytest
from django.contrib.auth.models import Group, User
from django.test import Client


@pytest.fixture
def editor_named(db):
    def log_in(name):
        user = User.objects.create_user(name, is_staff=True)
        user.groups.add(Group.objects.get(name="Editors"))
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return log_in


@pytest.fixture
def hana(editor_named):
    return editor_named("hana")
