kind: seeded
language: go
twin: go-mailer-dsn-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/credential]
defects:
  - path: cmd/mailer/config.go
    lines: [8, 8]
    rubric: correctness
    summary: "The database password is hard-coded in the source instead of read from the environment."
    keywords: ["secret", "password", "credential"]
before:
  cmd/mailer/config.go: |
    package main

    import "os"

    func port() string { return os.Getenv("PORT") }
after:
  cmd/mailer/config.go: |
    package main

    import "os"

    func port() string { return os.Getenv("PORT") }

    func dsn() string {
    	return "postgres://mailer:Vq83hd0wLz@pg1.mailer-prod.internal:5432/mail"
    }
