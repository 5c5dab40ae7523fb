"""How much input is accepted. Every limit is far above real use; docs/files.md lists them."""

from sst_hf.tables.messages import fault, say

MAX_FILE_BYTES = 300_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_PACKING = 100  # real workbooks shrink 5 to 30 times
SMALL_BYTES = 20_000_000  # below this, any packing is fine
MAX_COLUMNS = 16_384  # Excel's own
MAX_CELLS = 30_000_000
MAX_JSON_DEPTH = 50
MAX_XLSX_ROWS = 1_048_575  # Excel's own, less the header
MAX_XLSX_CELL_LENGTH = 32_767  # Excel's own
MAX_YAML_BYTES = 2_000_000
MAX_ITEMS = 1_000
MAX_CRITERIA = 100_000
MAX_SCALE_POINTS = 101


def check_limit(source: object, amount: int, limit: int, unit: str) -> None:
    """Refuse an `amount` above `limit`. messages.yaml words each unit."""
    if amount > limit:
        raise fault("too_large", source=source, amount=amount, unit=say(f"unit.{unit}"), limit=limit)


def check_unpacked(source: object, packed: int, unpacked: int) -> None:
    """Refuse an archive that would grow too much when unpacked."""
    check_limit(source, unpacked, min(MAX_UNPACKED_BYTES, max(SMALL_BYTES, MAX_PACKING * packed)), "unpacked")
