package server

import (
	"context"
	"sync"
)

const maxCacheBytes = 64 << 20

// cache keeps what was costly to make, so that a class asking for one page makes
// it once. A key names everything that its content depends on. The oldest goes first.
type cache struct {
	mu      sync.Mutex
	content map[string][]byte
	keys    []string
	bytes   int
}

// get returns the content for a key. If there is none, it is built when the gate allows.
func (c *cache) get(ctx context.Context, g gate, key string, build func() ([]byte, error)) ([]byte, error) {
	content, found := c.find(key)
	if found {
		return content, nil
	}
	err := g.pass(ctx, func() (err error) {
		if content, found = c.find(key); found { // someone ahead in the queue built it
			return nil
		}
		if content, err = build(); err == nil {
			c.keep(key, content)
		}
		return err
	})
	return content, err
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
