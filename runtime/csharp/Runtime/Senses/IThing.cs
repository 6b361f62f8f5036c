namespace Switchpoint.Perception
{
    /// <summary>The game's own object. It is read at each update, and never changed.</summary>
    public interface IThing
    {
        Vector Position { get; }

        /// <summary>Need not be a unit vector.</summary>
        Vector Facing => new Vector(1, 0);

        string? Team => null;

        /// <summary>It touches what overlaps this circle or ball.</summary>
        double Radius => 0;

        /// <summary>With this, it touches with a box instead.</summary>
        Vector? Size => null;

        /// <summary>It neither senses nor is seen or touched.</summary>
        bool IsAbsent => false;
    }
}
