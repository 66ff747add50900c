from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from campaigns.models.columns import NAME_LENGTH, Line, new_key


class UserManager(BaseUserManager["User"]):
    def create_user(self, name: str, *, is_host: bool = False) -> "User":
        """An account with no sign-in name or password: its sign-in is its only key."""
        user = self.model(name=name, is_host=is_host)
        user.set_unusable_password()
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None) -> "User":
        user = self.create_user(username, is_host=True)
        user.username = user.normalize_username(username)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    name = Line(_("Your name"), max_length=NAME_LENGTH)
    # Null, since many accounts have none and it must be unique.
    username = models.CharField(_("Sign-in name"), max_length=NAME_LENGTH, unique=True, null=True)  # noqa: DJ001
    is_host = models.BooleanField(default=False)
    trusted = models.BooleanField(default=False, help_text="The host lets them create campaigns.")
    session_salt = models.CharField(max_length=32, default=new_key)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def may_create_campaigns(self) -> bool:
        return self.is_host or self.trusted

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return super().normalize_username(username).strip().casefold()

    def get_session_auth_hash(self) -> str:
        # Not Django's hash of the password: adding a first one must not sign other devices out.
        return salted_hmac("tsukiyono.session", self.session_salt, algorithm="sha256").hexdigest()
