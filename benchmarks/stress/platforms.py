"""Discord's and Slack's stand-ins, behind the few things that the run needs of each."""


class OnDiscord:
    name = "discord"

    def __init__(self, fake):
        self.fake, self.redeliver = fake, fake.deliver

    async def ready(self):
        await self.fake.ready(seconds=60)

    def channel(self, number):
        return self.fake.channel(f"room-{number}")

    def id_of(self, user):
        return self.fake.user(user)

    def say(self, text, user, channel, after=None):
        return self.fake.say(text, user, channel) if channel else self.fake.dm(text, user)

    def text(self, message):
        return message.shown

    def reader(self, message):
        """The id of the one user who can see a post, if it is private."""
        return message.only_for or self.fake.channels[message.channel].recipient

    def replies(self, message):
        posts = self.fake.channels[message.channel].messages.values()
        return [each for each in posts if each.reference == message.id]

    def forget_recent_posts(self, forget):
        """As in a long outage, after which a nonce no longer stops a second copy."""
        self.fake.rest.nonce_seconds = 0 if forget else 120


class OnSlack:
    name = "slack"

    def __init__(self, fake):
        self.fake, self.redeliver = fake, fake.redeliver

    async def ready(self):
        await self.fake.connected()

    def channel(self, number):
        return f"C{number}"

    def id_of(self, user):
        return user

    def say(self, text, user, channel, after=None):
        if after:
            return self.fake.say(text, user, after.channel, after.thread or after.ts)
        return self.fake.mention(text, user, channel) if channel else self.fake.dm(text, user)

    def text(self, message):
        return message.shown

    def reader(self, message):
        """The id of the one user who can see a post, if it is private."""
        return message.only_for or (message.channel.removeprefix("D") if message.channel.startswith("D") else None)

    def replies(self, message):
        return self.fake.replies(message)

    def forget_recent_posts(self, forget):
        """As in a long outage, after which a stream can no longer be continued."""
        self.fake.stream_seconds = 0 if forget else 300
