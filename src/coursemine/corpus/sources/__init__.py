"""What people download, cut into parcels that workers turn into articles."""
