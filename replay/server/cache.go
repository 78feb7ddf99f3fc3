package server

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/singleflight"
)

const maxCacheBytes = 64 << 20

// cache keeps what was costly to make, so that a class asking for one page makes
// it once. A key names everything that its content depends on. The oldest goes first.
type cache struct {
	building singleflight.Group

	mu      sync.Mutex
	content map[string][]byte
	keys    []string
	bytes   int
}

// get returns the content for a key. If there is none, it is built when the gate allows.
func (c *cache) get(ctx context.Context, g gate, key string, build func() ([]byte, error)) ([]byte, error) {
	var content []byte
	has := func(key string) (found bool) {
		content, found = c.find(key)
		return found
	}
	built := false
	err := buildOnce(ctx, &c.building, g, key, func(key string) bool { return built || has(key) }, func() (err error) {
		if content, err = build(); err == nil {
			c.keep(key, content)
			built = true
		}
		return err
	})
	return content, err
}

// buildOnce returns when has(key) holds. Of a crowd that asks at once, one passes the gate and
// builds, and the others wait for it. If that one leaves, the next takes over.
func buildOnce(ctx context.Context, crowd *singleflight.Group, g gate, key string, has func(string) bool, build func() error) error {
	for !has(key) {
		_, err, _ := crowd.Do(key, func() (any, error) {
			if has(key) {
				return nil, nil
			}
			return nil, g.pass(ctx, build)
		})
		if builderLeft := errors.Is(err, context.Canceled) && ctx.Err() == nil; err != nil && !builderLeft {
			return err
		}
	}
	return nil
}

func (c *cache) find(key string) (content []byte, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	content, found = c.content[key]
	return content, found
}

func (c *cache) keep(key string, content []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, found := c.content[key]; found {
		return
	}
	if c.content == nil {
		c.content = map[string][]byte{}
	}
	c.content[key], c.keys, c.bytes = content, append(c.keys, key), c.bytes+len(key)+len(content)
	for c.bytes > maxCacheBytes {
		oldest := c.keys[0]
		c.keys, c.bytes = c.keys[1:], c.bytes-len(oldest)-len(c.content[oldest])
		delete(c.content, oldest)
	}
}
