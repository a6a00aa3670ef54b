"""Translation between each platform and the core. Adapters make no decisions."""
