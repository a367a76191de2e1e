"""Taking objects from stock MLIR where the series leaves their code unchanged."""
