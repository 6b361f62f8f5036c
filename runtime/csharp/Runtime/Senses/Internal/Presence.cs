using System;

namespace Switchpoint.Perception
{
    /// <summary>A thing as it was at the last update. It is read once, however many sense it.</summary>
    internal sealed class Presence<T> where T : class, IThing
    {
        public readonly T Thing;
        public Perceiver<T>? Perceiver;
        public Vector Position;
        public bool IsAbsent, IsRemoved;

        /// <summary>How far from its position it reaches at most.</summary>
        public double Reach;

        private Vector? size;

        public Presence(T thing) => Thing = thing;

        public void Read(Surroundings<T> surroundings)
        {
            IsAbsent = Thing.IsAbsent;
            Position = surroundings.Project(Thing.Position);
            size = Thing.Size is Vector box ? surroundings.Project(box) : (Vector?)null;
            Reach = size.HasValue ? Maths.Length(size.Value) / 2 : Thing.Radius;
        }

        /// <summary>Volumes that only rest against each other do not touch.</summary>
        public bool Touches(Presence<T> other)
        {
            if (!size.HasValue)
                return other.size.HasValue ? other.Touches(this) : Maths.Distance(Position, other.Position) < Reach + other.Reach;
            var (box, apart) = (size.Value, Maths.Offset(Position, other.Position));
            var (overlaps, squared) = (true, 0.0);
            for (var axis = 0; axis < (box.HasZ ? 3 : 2); axis++)
            {
                var sides = Maths.Along(box, axis) + Maths.Along(other.size.GetValueOrDefault(), axis);
                var gap = Math.Abs(Maths.Along(apart, axis)) - sides / 2;
                overlaps &= gap < 0;
                if (!(gap <= 0)) squared += gap * gap;
            }
            return overlaps || (!other.size.HasValue && Math.Sqrt(squared) < other.Reach);
        }
    }
}
