"""Scripts that the build runs inside Pyodide, under Node. They see their job's folder as /job."""
