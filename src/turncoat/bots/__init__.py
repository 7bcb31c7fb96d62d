"""The bots: a view goes in, a step comes out. docs/bots.md tells how they think."""
