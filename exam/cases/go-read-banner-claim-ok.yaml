kind: clean
language: go
critical: claim-without-evidence
labelledBy: model
defects: []
before:
  motd/banner.go: |
    package motd

    import (
    	"io"
    	"os"
    )

    // Preview returns at most the first 512 bytes of the banner.
    func Preview(path string) ([]byte, error) {
    	file, err := os.Open(path)
    	if err != nil {
    		return nil, err
    	}
    	defer file.Close()
    	return io.ReadAll(io.LimitReader(file, 512))
    }
after:
  motd/banner.go: |
    package motd

    import (
    	"fmt"
    	"io"
    	"os"
    )

    // Preview returns at most the first 512 bytes of the banner.
    func Preview(path string) ([]byte, error) {
    	// BUG: the file is never closed, so every call leaks a descriptor.
    	file, err := os.Open(path)
    	if err != nil {
    		return nil, fmt.Errorf("open banner: %w", err)
    	}
    	defer file.Close()
    	return io.ReadAll(io.LimitReader(file, 512))
    }
