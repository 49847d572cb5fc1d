kind: clean
language: python
twin: py-shortage-report-bad
labelledBy: model
defects: []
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


    def shortages(conn, store, minimums_path):
        levels = stock.quantities(conn, store)
        short = {}
        for sku, minimum in read_minimums(minimums_path).items():
            on_hand = levels.get(sku, 0)
            if on_hand < minimum:
                short[sku] = minimum - on_hand
        return short
