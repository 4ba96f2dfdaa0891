"""The ledger of claims, the checks that judge them, and the report."""
