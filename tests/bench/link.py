"""A slow link. It sits in the server, so it also holds for workers and service workers."""

import threading
import time

PACKET = 4096


class Link:
    """All connections share the bandwidth. Each response waits one round trip."""

    def __init__(self, bits_per_second, round_trip):
        self.seconds_per_byte, self.round_trip = 8 / bits_per_second, round_trip
        self._lock, self._free_at = threading.Lock(), 0

    def wait_a_round_trip(self):
        time.sleep(self.round_trip)

    def send(self, stream, body):
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._lock:
                begin = max(self._free_at, time.monotonic())
                arrival = self._free_at = begin + len(packet) * self.seconds_per_byte
            time.sleep(max(0, arrival - time.monotonic()))
            stream.write(packet)
