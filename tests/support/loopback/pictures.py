"""Attachments, under the harshest reading of what Discord documents."""

import itertools

from tests.support.loopback.payloads import Rejected, media_in


class Pictures:
    def __init__(self):
        self.uploads = 0
        self.keeping = "works"
        """Or "is refused", or "drops the picture": what listing an earlier attachment does."""
        self.refuses_uploads = False
        self._files = {}
        """Each message's, as ids by name."""
        self._ids = itertools.count(1000)

    def attach(self, message, content):
        """Resolves the content's pictures. Returns the attachments that no component shows."""
        uploads = content.get("uploads", ())
        if uploads and self.refuses_uploads:
            raise Rejected(403, 50013, "Missing Permissions")
        self.uploads += len(uploads)
        # Leaving `attachments` out keeps nothing, and an entry needs both its id and its name.
        listed = {(each.get("filename"), each["id"]) for each in content.get("attachments", ())}
        kept = dict(self._files.get(message["id"], {}).items() & listed)
        if kept and self.keeping == "is refused":
            raise Rejected(400, 50035, "An attachment cannot be kept")
        files = {name: str(next(self._ids)) for name in uploads}
        files |= kept if self.keeping == "works" else {}
        unshown = dict(files)
        for media in media_in(content):
            name = media["url"].removeprefix("attachment://")
            if name in files:
                media.update(url=f"http://127.0.0.1/{name}?ex=1", attachment_id=files[name])
                unshown.pop(name, None)
            elif name != media["url"] and name not in kept:
                raise Rejected(400, 50035, "A component shows a file that is not attached")
        self._files[message["id"]] = files
        return [
            {"id": number, "filename": name, "size": 1, "url": "", "proxy_url": ""}
            for name, number in unshown.items()
        ]
