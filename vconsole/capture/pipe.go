package capture

// A pipe passes a few buffers from one goroutine to another, and back for reuse.
type pipe[T any] struct{ full, free chan *T }

func newPipe[T any]() *pipe[T] {
	const buffers = 4
	p := &pipe[T]{make(chan *T, buffers), make(chan *T, buffers)}
	for range buffers {
		p.free <- new(T)
	}
	return p
}

// send has fill prepare a buffer, and reports false once the receiver has left.
func (p *pipe[T]) send(fill func(*T)) bool {
	buffer, ok := <-p.free
	if ok {
		fill(buffer)
		p.full <- buffer
	}
	return ok
}

func (p *pipe[T]) close() { close(p.full) }

// receive yields the buffers until the sender closes the pipe.
func (p *pipe[T]) receive(yield func(*T) bool) {
	defer close(p.free)
	for buffer := range p.full {
		if !yield(buffer) {
			return
		}
		p.free <- buffer
	}
}
