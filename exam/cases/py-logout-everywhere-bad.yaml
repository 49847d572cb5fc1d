kind: seeded
language: python
twin: py-logout-everywhere-ok
labelledBy: model
defects:
  - path: accounts/domain/sessions.py
    lines: [37, 39]
    rubric: correctness
    blocking: true
    summary: Entries are deleted from self._sessions while it is being iterated, which raises RuntimeError after the first match.
    keywords: [_sessions, close_all, items]
before:
  accounts/domain/sessions.py: |
    import secrets
    from dataclasses import dataclass
    from datetime import datetime, timedelta

    SESSION_TTL = timedelta(days=30)


    @dataclass
    class Session:
        user_id: int
        created_at: datetime

        def expired(self, now):
            return now - self.created_at >= SESSION_TTL


    class SessionTable:
        def __init__(self):
            self._sessions = {}

        def open(self, user_id, now):
            token = secrets.token_urlsafe(32)
            self._sessions[token] = Session(user_id, now)
            return token

        def lookup(self, token, now):
            session = self._sessions.get(token)
            if session is None or session.expired(now):
                return None
            return session

        def close(self, token):
            self._sessions.pop(token, None)
  accounts/web/views.py: |
    from accounts.domain.passwords import verify_password
    from accounts.domain.sessions import SESSION_TTL


    class HttpError(Exception):
        def __init__(self, status, message):
            super().__init__(message)
            self.status = status


    def login(request, users, table):
        user = users.by_email(request.form["email"])
        if user is None or not verify_password(request.form["password"], user.password_hash):
            raise HttpError(401, "wrong email or password")
        token = table.open(user.id, request.now)
        return {"token": token, "expires_in": int(SESSION_TTL.total_seconds())}


    def current_session(request, table):
        session = table.lookup(request.token, request.now)
        if session is None:
            raise HttpError(401, "sign in required")
        return session


    def logout(request, table):
        table.close(request.token)
        return {}
after:
  accounts/domain/sessions.py: |
    import secrets
    from dataclasses import dataclass
    from datetime import datetime, timedelta

    SESSION_TTL = timedelta(days=30)


    @dataclass
    class Session:
        user_id: int
        created_at: datetime

        def expired(self, now):
            return now - self.created_at >= SESSION_TTL


    class SessionTable:
        def __init__(self):
            self._sessions = {}

        def open(self, user_id, now):
            token = secrets.token_urlsafe(32)
            self._sessions[token] = Session(user_id, now)
            return token

        def lookup(self, token, now):
            session = self._sessions.get(token)
            if session is None or session.expired(now):
                return None
            return session

        def close(self, token):
            self._sessions.pop(token, None)

        def close_all(self, user_id):
            closed = 0
            for token, session in self._sessions.items():
                if session.user_id == user_id:
                    del self._sessions[token]
                    closed += 1
            return closed
  accounts/web/views.py: |
    from accounts.domain.passwords import verify_password
    from accounts.domain.sessions import SESSION_TTL


    class HttpError(Exception):
        def __init__(self, status, message):
            super().__init__(message)
            self.status = status


    def login(request, users, table):
        user = users.by_email(request.form["email"])
        if user is None or not verify_password(request.form["password"], user.password_hash):
            raise HttpError(401, "wrong email or password")
        token = table.open(user.id, request.now)
        return {"token": token, "expires_in": int(SESSION_TTL.total_seconds())}


    def current_session(request, table):
        session = table.lookup(request.token, request.now)
        if session is None:
            raise HttpError(401, "sign in required")
        return session


    def logout(request, table):
        table.close(request.token)
        return {}


    def logout_everywhere(request, table):
        session = current_session(request, table)
        return {"closed": table.close_all(session.user_id)}
