kind: seeded
language: python
twin: py-store-top-up-ok
labelledBy: model
defects:
  - path: warehouse/replenish.py
    lines: [29, 29]
    rubric: correctness
    blocking: true
    summary: stock.move takes source then destination, so passing (store, DEPOT) ships stock out of the store that needed topping up.
    keywords: [move, DEPOT, source, destination]
before:
  warehouse/stock.py: |
    class OutOfStock(Exception):
        pass


    def normalize_sku(raw):
        return raw.strip().upper().replace(" ", "-")


    def quantity(conn, site, sku):
        row = conn.execute("SELECT qty FROM stock WHERE site = ? AND sku = ?", (site, sku)).fetchone()
        return row[0] if row else 0


    def quantities(conn, site):
        return dict(conn.execute("SELECT sku, qty FROM stock WHERE site = ?", (site,)))


    def move(conn, sku, source, destination, qty):
        with conn:
            taken = conn.execute(
                "UPDATE stock SET qty = qty - ? WHERE site = ? AND sku = ? AND qty >= ?",
                (qty, source, sku, qty),
            )
            if taken.rowcount == 0:
                raise OutOfStock(sku)
            conn.execute(
                "INSERT INTO stock (site, sku, qty) VALUES (?, ?, ?) "
                "ON CONFLICT (site, sku) DO UPDATE SET qty = qty + excluded.qty",
                (destination, sku, qty),
            )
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


    def stock_sheet(conn, store):
        levels = stock.quantities(conn, store)
        return [f"{sku:<20}{qty:>6}" for sku, qty in sorted(levels.items())]


    def top_up(conn, store, sku, minimum):
        sku = stock.normalize_sku(sku)
        missing = minimum - stock.quantity(conn, store, sku)
        if missing <= 0:
            return 0
        stock.move(conn, sku, store, DEPOT, missing)
        return missing
