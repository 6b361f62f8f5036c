using System;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>What a custom node's callbacks receive. Only its Tick may tick or halt a child.</summary>
    public sealed class CustomContext : CallbackContext
    {
        private readonly Node[] children;
        private readonly bool[] wasTicked;
        private bool isTick;

        internal CustomContext(OrderedMap<Key> keys, Slot slot, Node[] children) : base(keys, slot) =>
            (this.children, wasTicked) = (children, new bool[children.Length]);

        /// <summary>Disabled children do not count.</summary>
        public int ChildCount => children.Length;

        /// <summary>Children count from 0. Each may be ticked once a tick.</summary>
        public Status TickChild(int index)
        {
            Check(index);
            if (wasTicked[index]) throw new InvalidOperationException($"Child {index} was ticked twice in one tick.");
            wasTicked[index] = true;
            // A child's callback that got hold of this context must not reach back into the node.
            isTick = false;
            try
            {
                return children[index].Tick(Agent);
            }
            finally
            {
                isTick = true;
            }
        }

        /// <summary>Does nothing to a child that is not running.</summary>
        public void HaltChild(int index)
        {
            Check(index);
            isTick = false;
            try
            {
                children[index].Halt(Agent);
            }
            finally
            {
                isTick = true;
            }
        }

        internal Status Run(Func<CustomContext, Status> tick)
        {
            Array.Clear(wasTicked, 0, wasTicked.Length);
            isTick = true;
            try
            {
                return tick(this);
            }
            finally
            {
                isTick = false;
            }
        }

        private void Check(int index)
        {
            if (!isTick)
                throw new InvalidOperationException("Only a custom node's own tick can tick or halt a child.");
            if (index < 0 || index >= ChildCount)
                throw new ArgumentException($"There is no child {Json.Format(index)}. It has {ChildCount}.");
        }
    }
}
