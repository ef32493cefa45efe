"""Archives and other wrappers, in memory."""

import binascii
import gzip
import io
import struct
import zipfile


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def padded(data):
    return data + bytes(-len(data) % 128)


def mac_binary(data, name, version=2, resources=b"ICON"):
    header = (bytes([0, len(name)]) + name.encode()).ljust(65, b"\0") + b"DSK5A2EM"
    header = header.ljust(83, b"\0") + struct.pack(">II", len(data), len(resources))
    if version == 2:
        header = header.ljust(122, b"\0") + b"\x81\x81"
        header += binascii.crc_hqx(header, 0).to_bytes(2)
    return padded(header) + padded(data) + padded(resources)


def apple_single(data, name):
    table = struct.pack(">H6I", 2, 3, 50, len(name), 1, 50 + len(name), len(data))
    return b"\0\x05\x16\0\0\2\0\0" + bytes(16) + table + name.encode() + data


def binary_two(data, name, others=0):
    header = b"\x0aGL\xe3\x06".ljust(18, b"\0") + b"\2\0" + len(data).to_bytes(3, "little")
    header = (header + bytes([len(name)]) + name.encode()).ljust(126, b"\0") + bytes([1, others])
    return header + padded(data)


def gzipped(data, name):
    file = io.BytesIO()
    with gzip.GzipFile(name, "wb", 1, file, mtime=1985) as packed:
        packed.write(data)
    return file.getvalue()


WRAPPERS = {
    "MacBinary I": lambda data, name: mac_binary(data, name, version=1, resources=b""),
    "MacBinary II": mac_binary,
    "AppleSingle": apple_single,
    "Binary II": binary_two,
    "gzip": gzipped,
    "zip": lambda data, name: zipped({name: data, "__MACOSX/._a": "attributes"}),
    "MacBinary in gzip": lambda data, name: gzipped(mac_binary(data, name), name),
}
