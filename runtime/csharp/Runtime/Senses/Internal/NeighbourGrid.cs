using System;
using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>Finds the things near a point without looking at the rest. It is filled anew at each update.</summary>
    internal sealed class NeighbourGrid<T> where T : class, IThing
    {
        private const int None = -1;
        private const double Margin = 1 + 4 * Maths.Edge;

        private readonly bool hasVolumes;
        private readonly List<Presence<T>> near = new();
        private List<Presence<T>> things = new();

        /// <summary>Each bucket's first thing, and each thing's next. Two cells may share a bucket.</summary>
        private int[] buckets = Array.Empty<int>(), next = Array.Empty<int>();
        private int[] found = Array.Empty<int>();

        /// <summary>For each bucket, the last search that went through it.</summary>
        private long[] metIn = Array.Empty<long>();
        private long search;

        /// <summary>The first of those that are larger than a cell, and so looked at in every search.</summary>
        private int large;
        private int count;
        private double cellSize, padding;
        private bool isFlat;

        /// <summary>With volumes a thing is found by any part, and otherwise by its position alone.</summary>
        public NeighbourGrid(bool hasVolumes) => this.hasVolumes = hasVolumes;

        public void Fill(List<Presence<T>> present, double size)
        {
            (things, cellSize, padding, large, isFlat) = (present, size, 0, None, true);
            if (next.Length <= things.Count) Grow();
            Array.Fill(buckets, None);
            for (var index = things.Count - 1; index >= 0; index--)
            {
                var (at, reach) = (things[index].Position, ReachOf(index));
                ref var first = ref reach > size ? ref large : ref buckets[BucketOf(CellOf(at.X), CellOf(at.Y), CellOf(at.Z))];
                if (reach <= size && reach > padding) padding = reach;
                isFlat &= at.Z == 0;
                next[index] = first;
                first = index;
            }
        }

        /// <summary>Those that may be within a distance of a point, in their order. The next search reuses the list.</summary>
        public List<Presence<T>> Near(in Vector point, double distance)
        {
            count = 0;
            search++;
            var reach = (distance + padding) * Margin;
            var (x, y, z) = (CellOf(point.X - reach), CellOf(point.Y - reach), isFlat ? 0 : CellOf(point.Z - reach));
            var (columns, rows) = (CellOf(point.X + reach) - x + 1, CellOf(point.Y + reach) - y + 1);
            var layers = isFlat ? 1 : CellOf(point.Z + reach) - z + 1;
            if (columns * rows * layers <= things.Count)
            {
                NoteAll(large, point, distance);
                for (var layer = 0; layer < layers; layer++)
                    for (var row = 0; row < rows; row++)
                        for (var column = 0; column < columns; column++)
                        {
                            var bucket = BucketOf(x + column, y + row, z + layer);
                            if (metIn[bucket] != search) NoteAll(buckets[bucket], point, distance);
                            metIn[bucket] = search;
                        }
                Maths.Sort(found, count);
            }
            else
                for (var index = 0; index < things.Count; index++) Note(index, point, distance);
            near.Clear();
            for (var place = 0; place < count; place++) near.Add(things[found[place]]);
            return near;
        }

        private void Grow()
        {
            var room = 16;
            while (room <= things.Count) room *= 2;
            (buckets, metIn, next, found) = (new int[2 * room], new long[2 * room], new int[room], new int[room]);
            near.Capacity = room;
        }

        private void NoteAll(int first, in Vector point, double distance)
        {
            for (var index = first; index != None; index = next[index]) Note(index, point, distance);
        }

        private void Note(int index, in Vector point, double distance)
        {
            var way = Maths.Offset(point, things[index].Position);
            var reach = (distance + ReachOf(index)) * Margin;
            if (Maths.Dot(way, way) <= reach * reach) found[count++] = index;
        }

        private double ReachOf(int index) => hasVolumes ? things[index].Reach : 0;

        private double CellOf(double place) => Math.Floor(place / cellSize);

        private int BucketOf(double x, double y, double z)
        {
            var hash = unchecked((long)x * 73_856_093 ^ (long)y * 19_349_663 ^ (long)z * 83_492_791);
            return (int)((hash ^ (hash >> 15)) & (buckets.Length - 1));
        }
    }
}
