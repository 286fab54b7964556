"""Discord's refusals."""

UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
UNKNOWN_MEMBER = 404, 10007, "Unknown Member"
UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
ALREADY_ACKNOWLEDGED = 400, 40060, "Interaction has already been acknowledged."
UNAUTHORIZED = 401, 0, "401: Unauthorized"
BLOCKED_BY_CLOUDFLARE = 403, 40333, "internal network error"
MISSING_ACCESS = 403, 50001, "Missing Access"
MISSING_PERMISSIONS = 403, 50013, "Missing Permissions"
UPLOADS_LIMITED = 403, 400001, "Access to file uploads has been limited for this guild"
EXPIRED_TOKEN = 401, 50027, "Invalid Webhook Token"
INVALID_BODY = 400, 50035, "Invalid Form Body"
THREAD_ARCHIVED = 400, 50083, "Thread is archived"


class ApiError(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message}
