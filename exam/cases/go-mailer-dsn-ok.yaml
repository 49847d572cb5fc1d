kind: clean
language: go
twin: go-mailer-dsn-bad
split: report
labelledBy: model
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
    	return os.Getenv("DATABASE_URL")
    }
