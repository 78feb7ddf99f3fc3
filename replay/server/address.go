package server

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

const usualPort = "8427"

// place is where a server is to be found.
type place struct {
	names     []string // the hosts that it answers to, in lower case
	port      string   // in decimal
	home      string   // the URL for this computer
	classroom []string // the URLs for other computers, the likeliest first
}

func listen(addr string, share bool) (net.Listener, place, error) {
	host, port, err := splitAddress(addr, share)
	if err != nil {
		return nil, place{}, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && addr == "" {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, place{}, err
	}
	p := locate(listener.Addr().(*net.TCPAddr).AddrPort(), interfaceAddresses, defaultRouteAddress)
	computer, _ := os.Hostname() // without a name, it is still found by its addresses
	p.names = hostNames(host, computer)
	return listener, p, nil
}

// hostNames returns the host that the user gave, and the computer's name as a local network knows it.
func hostNames(given, computer string) []string {
	computer = strings.ToLower(computer)
	short, _, _ := strings.Cut(computer, ".")
	names := []string{strings.ToLower(given), computer, short, short + ".local"}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" || name == ".local" })
}

// splitAddress fills in what addr leaves out, and keeps a server that is not shared on loopback.
func splitAddress(addr string, share bool) (host, port string, err error) {
	host, port, err = net.SplitHostPort(cmp.Or(addr, ":"+usualPort))
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", "", puzzle.Errorf(0, "%.60q is no address; give a host and a port, such as 127.0.0.1:%s", addr, usualPort)
	}
	if share {
		return host, port, nil
	}
	if host = cmp.Or(host, "127.0.0.1"); !isLoopback(host) {
		return "", "", puzzle.Errorf(0, "other computers could reach %.60q; add --share to let them in, read-only", addr)
	}
	return host, port, nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && ip.IsLoopback()
}

// locate works out the URLs of a server that is bound to one address, or to all of the machine's.
func locate(bound netip.AddrPort, machine func() []netip.Addr, defaultRoute func() netip.Addr) place {
	p := place{port: strconv.Itoa(int(bound.Port()))}
	url := func(ip netip.Addr) string { return "http://" + net.JoinHostPort(ip.String(), p.port) + "/" }
	if ip := bound.Addr().Unmap(); !ip.IsUnspecified() {
		p.home, p.classroom = url(ip), []string{url(ip)}
		return p
	}
	p.home = url(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	reachable := slices.DeleteFunc(machine(), func(ip netip.Addr) bool { return !ip.Is4() || !ip.IsGlobalUnicast() })
	slices.SortStableFunc(reachable, func(a, b netip.Addr) int { return unlikeliness(a) - unlikeliness(b) })
	if i := slices.Index(reachable, defaultRoute()); i > 0 {
		reachable = slices.Concat(reachable[i:i+1], reachable[:i], reachable[i+1:])
	}
	for _, ip := range reachable {
		p.classroom = append(p.classroom, url(ip))
	}
	return p
}

// unlikeliness ranks an address as the classroom's. Virtual machines and
// containers mostly take 172.16.0.0/12, and VirtualBox takes 192.168.56.0/24.
func unlikeliness(ip netip.Addr) int {
	switch bytes := ip.As4(); {
	case !ip.IsPrivate():
		return 2
	case bytes[0] == 172, bytes[0] == 192 && bytes[2] == 56:
		return 1
	}
	return 0
}

// interfaceAddresses lists this machine's working networks. One that cannot be read is left out.
func interfaceAddresses() (all []netip.Addr) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}

// defaultRouteAddress returns this machine's address on its default route, if it has one.
// Connecting a UDP socket sends nothing: it only has the system choose a route.
func defaultRouteAddress() netip.Addr {
	reservedForExamples := netip.MustParseAddrPort("203.0.113.1:9")
	conn, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(reservedForExamples))
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}
