"""The rules of gRUe: synchronous, and unaware of Discord and the database."""
