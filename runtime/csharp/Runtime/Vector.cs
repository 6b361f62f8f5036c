namespace Switchpoint
{
    /// <summary>A place or direction of 2 or 3 numbers.</summary>
    public readonly struct Vector
    {
        public Vector(double x, double y) => (X, Y, Z, HasZ) = (x, y, 0, false);

        public Vector(double x, double y, double z) => (X, Y, Z, HasZ) = (x, y, z, true);

        public double X { get; }
        public double Y { get; }

        /// <summary>0 in a vector of two numbers.</summary>
        public double Z { get; }

        public bool HasZ { get; }
    }
}
