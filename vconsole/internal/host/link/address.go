package link

import (
	"errors"
	"fmt"
	"net"
	"strconv"
)

// ErrAddress is a mistake in the form of an address.
var ErrAddress = errors.New("expected HOST:PORT with a port from 1 to 65535, as in 192.168.1.20:7160, or :7160 to listen")

func splitAddress(address string) (host string, err error) {
	host, port, err := net.SplitHostPort(address)
	if n, _ := strconv.ParseUint(port, 10, 32); err != nil || n < 1 || n > 65535 {
		return "", ErrAddress
	}
	return host, nil
}

// rootCause drops the network's own account of what was being tried.
func rootCause(err error) error {
	if e, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("cannot find a machine named %q; check the name, or use its IP address", e.Name)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
