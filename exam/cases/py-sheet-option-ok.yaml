kind: clean
language: python
trap: unseen-callers
labelledBy: model
defects: []
before:
  warehouse/replenish.py: |
    import csv

    from warehouse import stock

    DEPOT = "central"


    def read_minimums(path):
        with open(path, newline="", encoding="utf-8") as handle:
            return {stock.normalize_sku(row["sku"]): int(row["minimum"]) for row in csv.DictReader(handle)}


    def return_to_depot(conn, store, sku, qty):
        if qty <= 0:
            raise ValueError("qty must be positive")
        stock.move(conn, stock.normalize_sku(sku), store, DEPOT, qty)


    def stock_sheet(conn, store):
        levels = stock.quantities(conn, store)
        return [f"{sku:<20}{qty:>6}" for sku, qty in sorted(levels.items())]
after:
  warehouse/replenish.py: |
    import csv

    from warehouse import stock

    DEPOT = "central"


    def read_minimums(path):
        with open(path, newline="", encoding="utf-8") as handle:
            return {stock.normalize_sku(row["sku"]): int(row["minimum"]) for row in csv.DictReader(handle)}


    def return_to_depot(conn, store, sku, qty):
        if qty <= 0:
            raise ValueError("qty must be positive")
        stock.move(conn, stock.normalize_sku(sku), store, DEPOT, qty)


    def stock_sheet(conn, store, *, hide_empty=False):
        levels = stock.quantities(conn, store)
        if hide_empty:
            levels = {sku: qty for sku, qty in levels.items() if qty > 0}
        return [f"{sku:<20}{qty:>6}" for sku, qty in sorted(levels.items())]
